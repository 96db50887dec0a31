import { quantise, transpose } from '../graph/quantise';
import { type Materials, QuantisedGraph } from '../graph/quantised-graph';
import type { T5Config } from './config';

const BLOCK = 128;
const EXACT_LOGITS = 64;
const HIDDEN = -1e9;

/** T5's layers. Each reads the publisher's tensors under `name`, converts them and adds its nodes. */
export class Layers extends QuantisedGraph {
  constructor(
    materials: Materials,
    private readonly config: T5Config,
  ) {
    super(materials);
  }

  async linear(x: string, name: string): Promise<string> {
    return this.integerProduct(x, await this.read(name));
  }

  /** Scales each block of each token by itself, so that an outlier spoils no other. */
  async blockLinear(x: string, name: string): Promise<string> {
    const { rows, columns, values } = await this.read(name);
    const { levels, scales } = quantise(values, BLOCK, 127);
    const unsigned = new Uint8Array(levels.length);
    for (let at = 0; at < levels.length; at++) unsigned[at] = (levels[at] ?? 0) + 128;
    return this.op(
      'com.microsoft.MatMulNBits',
      [
        x,
        await this.store(unsigned, [rows, columns / BLOCK, BLOCK]),
        await this.store(scales, [rows, columns / BLOCK]),
      ],
      { K: columns, N: rows, bits: 8, block_size: BLOCK, accuracy_level: 4 },
    );
  }

  /**
   * The next token's logits. Quantising this layer alone adds more error than all the others, so
   * the quantised product only finds the likely tokens, whose logits are then worked out in full.
   */
  async logits(x: string, name: string): Promise<string> {
    const rough = await this.blockLinear(x, name);
    const likely = this.largest(rough, EXACT_LOGITS);
    const { rows, columns, values } = await this.read(name);
    const weights = this.op('Gather', [await this.store(values, [rows, columns]), likely]);
    const exact = this.op('MatMul', [weights, this.reshape(x, [1, -1, columns, 1])]);
    return this.op('ScatterElements', [rough, likely, this.reshape(exact, [1, -1, EXACT_LOGITS])], {
      axis: 2,
    });
  }

  async norm(x: string, name: string): Promise<string> {
    const { values } = await this.read(name);
    return this.op('SimplifiedLayerNormalization', [x, await this.store(values, [values.length])], {
      axis: -1,
      epsilon: { float: this.config.layer_norm_epsilon },
    });
  }

  /** The bias for each head, query and key. One bucket past the model's own hides a key. */
  async positionBias(buckets: string, stack: 'encoder' | 'decoder'): Promise<string> {
    const {
      rows,
      columns: heads,
      values,
    } = await this.read(`${stack}.block.0.layer.0.SelfAttention.relative_attention_bias`);
    const extended = new Float32Array((rows + 1) * heads).fill(HIDDEN);
    extended.set(values);
    const byHead = transpose(extended, { rows: rows + 1, columns: heads });
    const table = await this.store(byHead, [1, heads, rows + 1]);
    return this.op('Gather', [table, buckets], { axis: 2 });
  }

  /** Fused attention. T5 does not scale its scores. */
  attend(query: string, key: string, value: string, bias: string): string {
    return this.op('com.microsoft.MultiHeadAttention', [query, key, value, '', '', bias], {
      num_heads: this.config.num_heads,
      scale: { float: 1 },
    });
  }

  /**
   * Attention over the encoder's state. Prompts are long and replies short, so the key and value
   * weights are applied on the reply's side: q·(Ks) = (Kᵀq)·s, and Σp(Vs) = V(Σps).
   * That spares two products for each layer and prompt token, and there is nothing to cache.
   */
  async attendToState(query: string, state: string, name: string): Promise<string> {
    const { num_heads: heads, d_kv: headWidth, d_model: width } = this.config;
    const perHead = async (part: string) =>
      this.store((await this.read(`${name}.${part}`)).values, [heads, headWidth, width]);
    const swap = (x: string) => this.op('Transpose', [x], { perm: [1, 0, 2] });
    const byTransposed = (x: string, y: string) =>
      this.op('com.microsoft.FusedMatMul', [x, y], { transB: 1 });

    const queries = swap(this.reshape(query, [-1, heads, headWidth]));
    const probes = this.reshape(this.op('MatMul', [queries, await perHead('k')]), [-1, width]);
    const shares = this.op('Softmax', [byTransposed(probes, state)]);
    const mixed = this.reshape(this.op('MatMul', [shares, state]), [heads, -1, width]);
    return this.reshape(swap(byTransposed(mixed, await perHead('v'))), [1, -1, heads * headWidth]);
  }
}
