import { open, type FileHandle } from 'node:fs/promises';

/** Row by row. A linear layer has one row for each of its outputs. */
export interface Matrix<Values = Float32Array> {
  rows: number;
  columns: number;
  values: Values;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

let floatOfHalf: Float32Array | undefined;

/** The value of a float16: a sign, five bits of exponent and ten of fraction. */
function widen(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

/** Reads a safetensors file one tensor at a time, so that the whole is never in memory. */
export class Safetensors {
  static async open(path: string): Promise<Safetensors> {
    const file = await open(path);
    const read = async (position: number, length: number) =>
      (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
    const length = Number((await read(0, 8)).readBigUInt64LE());
    return new Safetensors(file, JSON.parse(String(await read(8, length))) as Header, 8 + length);
  }

  private constructor(
    private readonly file: FileHandle,
    private readonly header: Header,
    private readonly dataOffset: number,
  ) {}

  /** As float32, whichever way it is stored. */
  async read(name: string): Promise<Matrix> {
    if (this.header[name]?.dtype !== 'F16') return this.readAs(name, 'F32', Float32Array);
    const { values: halves, ...shape } = await this.readHalves(name);
    const table = (floatOfHalf ??= Float32Array.from({ length: 1 << 16 }, (_, bits) =>
      widen(bits),
    ));
    const values = new Float32Array(halves.length);
    for (let at = 0; at < values.length; at++) values[at] = table[halves[at] ?? 0] ?? 0;
    return { ...shape, values };
  }

  /** The bits of a float16 tensor. */
  readHalves(name: string): Promise<Matrix<Uint16Array>> {
    return this.readAs(name, 'F16', Uint16Array);
  }

  private async readAs<Values extends Float32Array | Uint16Array>(
    name: string,
    dtype: string,
    Container: new (length: number) => Values,
  ): Promise<Matrix<Values>> {
    const entry = this.header[name];
    if (entry?.dtype !== dtype)
      throw new Error(`the weights have no ${dtype} tensor named ${name}`);
    const [rows = 1, columns = 1] = entry.shape;
    const values = new Container(rows * columns);
    await this.file.read(values, 0, values.byteLength, this.dataOffset + entry.data_offsets[0]);
    return { rows, columns, values };
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
