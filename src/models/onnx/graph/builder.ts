import type { FileHandle } from 'node:fs/promises';
import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';

export const WEIGHTS_FILE = 'weights.bin';
/** Lets the runtime map tensors from the file and use them in place. */
const ALIGNMENT = 64;

/** Node 20 has no array of float16, so a `Uint16Array` holds its bits. */
type Values = Float32Array | Uint16Array | Int8Array | Uint8Array;
type Stored = MessageInitShape<typeof TensorProtoSchema>;
type Attributes = Record<string, number | number[] | { float: number }>;
type Shape = (number | string)[];

/** The file of tensors that a model's graphs point into. */
export class WeightsFile {
  private length = 0;

  constructor(private readonly file: FileHandle) {}

  async add(values: Values, dims: number[]): Promise<Stored> {
    const offset = this.length;
    const padding = (ALIGNMENT - (values.byteLength % ALIGNMENT)) % ALIGNMENT;
    await this.file.appendFile(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    await this.file.appendFile(new Uint8Array(padding));
    this.length += values.byteLength + padding;
    const place = { location: WEIGHTS_FILE, offset, length: values.byteLength };
    return {
      dims: dims.map(BigInt),
      dataType: dataTypeOf(values),
      dataLocation: DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
    };
  }
}

/** Writes an ONNX graph. Values are passed around by name. */
export class GraphBuilder {
  private readonly node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly initializer: Stored[] = [];
  private readonly inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  private readonly outputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];

  input(name: string, type: 'INT32' | 'INT64' | 'FLOAT', shape: Shape): string {
    this.inputs.push(describe(name, DataType[type], shape));
    return name;
  }

  output(name: string, value: string, shape: Shape): void {
    this.node.push({ opType: 'Identity', input: [value], output: [name] });
    this.outputs.push(describe(name, DataType.FLOAT, shape));
  }

  constant(tensor: Stored): string {
    const name = `constant${this.initializer.length}`;
    this.initializer.push(Object.assign({}, tensor, { name }));
    return name;
  }

  /** `operator` may start with a domain, as in `com.microsoft.FastGelu`. */
  op(operator: string, input: string[], attributes: Attributes = {}): string {
    const name = `value${this.node.length}`;
    const dot = operator.lastIndexOf('.');
    this.node.push({
      name,
      domain: operator.slice(0, Math.max(dot, 0)),
      opType: operator.slice(dot + 1),
      input,
      output: [name],
      attribute: Object.entries(attributes).map(attributeOf),
    });
    return name;
  }

  /** The indices of the `count` largest values along the last axis. */
  largest(value: string, count: number): string {
    const name = `value${this.node.length}`;
    const input = [value, this.integers([count])];
    this.node.push({ name, opType: 'TopK', input, output: [`${name}.values`, name] });
    return name;
  }

  integers(values: number[]): string {
    const dims = [BigInt(values.length)];
    return this.constant({ dataType: DataType.INT64, dims, int64Data: values.map(BigInt) });
  }

  reshape(value: string, shape: number[]): string {
    return this.op('Reshape', [value, this.integers(shape)]);
  }

  toFloat32(value: string): string {
    return this.op('Cast', [value], { to: DataType.FLOAT });
  }

  serialise(name: string): Uint8Array {
    const { node, initializer, inputs: input, outputs: output } = this;
    const model = create(ModelProtoSchema, {
      irVersion: 9n,
      opsetImport: [{ version: 20n }, { domain: 'com.microsoft', version: 1n }],
      graph: { name, node, initializer, input, output },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function dataTypeOf(values: Values): DataType {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof Uint16Array) return DataType.FLOAT16;
  return values instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
}

function describe(
  name: string,
  elemType: DataType,
  shape: Shape,
): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => ({
    value:
      typeof size === 'string'
        ? { case: 'dimParam' as const, value: size }
        : { case: 'dimValue' as const, value: BigInt(size) },
  }));
  return { name, type: { value: { case: 'tensorType', value: { elemType, shape: { dim } } } } };
}

function attributeOf([name, value]: [string, Attributes[string]]): MessageInitShape<
  typeof AttributeProtoSchema
> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}
