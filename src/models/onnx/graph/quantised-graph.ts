import { GraphBuilder, type WeightsFile } from './builder';
import { quantise, transpose } from './quantise';
import type { Matrix, Safetensors } from './safetensors';

export interface Materials {
  source: Safetensors;
  weights: WeightsFile;
  signal: AbortSignal;
}

/** A graph whose weights are read from a publisher's file, converted and stored beside it. */
export class QuantisedGraph extends GraphBuilder {
  /** Several products share one input, which is quantised once. */
  private readonly quantised = new Map<
    string,
    Record<'levels' | 'sizes' | 'step' | 'zero', string>
  >();

  constructor(protected readonly materials: Materials) {
    super();
  }

  /** The fastest product for many tokens: one scale for each token, and one for each output. */
  protected async integerProduct(x: string, matrix: Matrix): Promise<string> {
    // AVX2 adds pairs of products in 16 bits, which weights wider than ±63 can overflow.
    const { levels, scales } = quantise(matrix.values, matrix.columns, 63);
    const input = this.quantised.get(x) ?? (await this.quantiseTokens(x));
    this.quantised.set(x, input);
    const product = this.op('com.microsoft.MatMulIntegerToFloat', [
      input.levels,
      await this.store(transpose(levels, matrix), [matrix.columns, matrix.rows]),
      input.step,
      await this.store(scales, [matrix.rows]),
      input.zero,
    ]);
    return this.op('Mul', [product, input.sizes]);
  }

  protected read(name: string, part: 'weight' | 'bias' = 'weight'): Promise<Matrix> {
    this.materials.signal.throwIfAborted();
    return this.materials.source.read(`${name}.${part}`);
  }

  protected async store(...tensor: Parameters<WeightsFile['add']>): Promise<string> {
    return this.constant(await this.materials.weights.add(...tensor));
  }

  private async quantiseTokens(x: string) {
    const sizes = this.op('ReduceMax', [this.op('Abs', [x]), this.integers([-1])]);
    const step = await this.store(Float32Array.of(1 / 127), []);
    const zero = await this.store(Uint8Array.of(128), []);
    const levels = this.op('QuantizeLinear', [this.op('Div', [x, sizes]), step, zero]);
    return { levels, sizes, step, zero };
  }
}
