import { type Materials, QuantisedGraph } from '../graph/quantised-graph';
import type { DebertaConfig } from './config';
import type { ProjectPositions } from './position-projector';
import { BLOCK, rotate, rotationMatrix } from './rotation';

/** The values of `positionLookups` in the graph, with the two tables repeated for each head. */
export type Lookups = Record<'first' | 'end' | 'byQuery' | 'byKey', string>;

/** DeBERTa's layers. Each reads the publisher's tensors under `name`, converts them and adds its nodes. */
export class Layers extends QuantisedGraph {
  private readonly rotated = new Map<string, string>();

  constructor(
    materials: Materials,
    private readonly config: DebertaConfig,
    private readonly projectPositions: ProjectPositions,
  ) {
    super(materials);
  }

  /** The table stays in float16 and is mapped from disk, so only the rows in use take memory. */
  async embed(tokens: string, name: string): Promise<string> {
    const { source } = this.materials;
    const { rows, columns, values } = await source.readHalves(`${name}.word_embeddings.weight`);
    const x = this.toFloat32(
      this.op('Gather', [await this.store(values, [rows, columns]), tokens]),
    );
    return this.norm(x, name);
  }

  /** What the tokens of `asking` gather from all the tokens of `x`. */
  async attend(asking: string, x: string, lookups: Lookups, name: string): Promise<string> {
    const { hidden_size: width, num_attention_heads: heads } = this.config;
    const query = await this.linear(asking, `${name}.query_proj`);
    const key = await this.linear(x, `${name}.key_proj`);
    const value = await this.linear(x, `${name}.value_proj`);
    // A score has three terms: content to content, content to position and position to content.
    const scale = 1 / Math.sqrt((3 * width) / heads);

    const againstPositions = async (content: string, part: string, places: string) => {
      const table = await this.store(await this.projectPositions(`${name}.${part}_proj`), [
        heads,
        2 * this.config.position_buckets,
        width / heads,
      ]);
      const needed = this.op('Slice', [table, lookups.first, lookups.end, this.integers([1])]);
      const split = this.reshape(content, [-1, heads, width / heads]);
      const byHead = this.op('Transpose', [split], { perm: [1, 0, 2] });
      const scores = this.op('com.microsoft.FusedMatMul', [byHead, needed], {
        transB: 1,
        alpha: { float: scale },
      });
      return this.op('GatherElements', [this.reshape(scores, [heads, -1]), places], { axis: 1 });
    };
    const bias = this.op('Add', [
      await againstPositions(query, 'key', lookups.byQuery),
      await againstPositions(key, 'query', lookups.byKey),
    ]);
    const shape = this.op('Concat', [this.integers([1, heads, -1]), this.lengthOf(x)], { axis: 0 });
    return this.op(
      'com.microsoft.MultiHeadAttention',
      [query, key, value, '', '', this.op('Reshape', [bias, shape])],
      { num_heads: heads, scale: { float: scale } },
    );
  }

  async expand(x: string, name: string): Promise<string> {
    return this.op('com.microsoft.BiasGelu', await this.productAndBias(x, `${name}.dense`));
  }

  /** Projects `update`, adds it to `x` and normalises the sum. */
  async merge(x: string, update: string, name: string): Promise<string> {
    // onnxruntime's fused operator for these three steps is the slower way on a CPU.
    return this.norm(this.op('Sum', [x, await this.linear(update, `${name}.dense`)]), name);
  }

  /** In float32, for the last layers, which see one row and whose error nothing averages out. */
  async exactLinear(x: string, name: string): Promise<string> {
    return this.op('Gemm', [x, ...(await this.pair(name))], { transB: 1 });
  }

  lengthOf(x: string): string {
    return this.op('Shape', [x], { start: 1, end: 2 });
  }

  private async norm(x: string, name: string): Promise<string> {
    return this.op('LayerNormalization', [x, ...(await this.pair(`${name}.LayerNorm`))], {
      epsilon: { float: this.config.layer_norm_eps },
    });
  }

  private async linear(x: string, name: string): Promise<string> {
    return this.op('Add', await this.productAndBias(x, name));
  }

  /** The bias is left to the next operator, which can add it in passing. */
  private async productAndBias(x: string, name: string): Promise<[string, string]> {
    const matrix = await this.read(name);
    rotate(matrix.values);
    const input = this.rotated.get(x) ?? (await this.rotateTokens(x, matrix.columns));
    this.rotated.set(x, input);
    return [await this.integerProduct(input, matrix), await this.copy(name, 'bias')];
  }

  private async rotateTokens(x: string, width: number): Promise<string> {
    const rotation = await this.store(rotationMatrix(), [BLOCK, BLOCK]);
    const blocks = this.op('MatMul', [this.reshape(x, [-1, BLOCK]), rotation]);
    return this.reshape(blocks, [1, -1, width]);
  }

  private async pair(name: string): Promise<string[]> {
    return [await this.copy(name, 'weight'), await this.copy(name, 'bias')];
  }

  private async copy(name: string, part: 'weight' | 'bias'): Promise<string> {
    const { rows, columns, values } = await this.read(name, part);
    return this.store(values, columns > 1 ? [rows, columns] : [rows]);
  }
}
