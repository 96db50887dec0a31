import { open, type FileHandle } from 'node:fs/promises';

/** Row by row. A linear layer has one row for each of its outputs. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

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

  async read(name: string): Promise<Matrix> {
    const entry = this.header[name];
    if (entry?.dtype !== 'F32') throw new Error(`the weights have no float32 tensor named ${name}`);
    const [rows = 1, columns = 1] = entry.shape;
    const values = new Float32Array(rows * columns);
    await this.file.read(values, 0, values.byteLength, this.dataOffset + entry.data_offsets[0]);
    return { rows, columns, values };
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
