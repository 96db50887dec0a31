import { InferenceSession, Tensor } from 'onnxruntime-node';
import { GraphBuilder } from '../graph/builder';
import type { Safetensors } from '../graph/safetensors';
import type { DebertaConfig } from './config';

/** Each bucket's embedding after the linear layer `name`, by head, then bucket, then channel. */
export type ProjectPositions = (name: string) => Promise<Float32Array>;

/**
 * These projections do not depend on the text, so they are worked out once. That is 26 billion
 * multiplications, which onnxruntime does in a second and JavaScript in about a minute.
 */
export async function withPositionProjector<T>(
  source: Safetensors,
  config: DebertaConfig,
  work: (project: ProjectPositions) => Promise<T>,
): Promise<T> {
  const tensor = async (name: string) => {
    const { rows, columns, values } = await source.read(name);
    return new Tensor('float32', values, columns > 1 ? [rows, columns] : [rows]);
  };
  const shared = {
    embeddings: await tensor('deberta.encoder.rel_embeddings.weight'),
    gain: await tensor('deberta.encoder.LayerNorm.weight'),
    shift: await tensor('deberta.encoder.LayerNorm.bias'),
  };
  // One thread, so that the prepared weights are the same whatever the setting.
  const session = await InferenceSession.create(describe(config), { intraOpNumThreads: 1 });
  try {
    return await work(async (name) => {
      const layer = { weight: await tensor(`${name}.weight`), bias: await tensor(`${name}.bias`) };
      const { projected } = await session.run({ ...shared, ...layer });
      return projected?.data as Float32Array;
    });
  } finally {
    await session.release();
  }
}

function describe(config: DebertaConfig): Uint8Array {
  const { hidden_size: width, num_attention_heads: heads } = config;
  const graph = new GraphBuilder();
  const normed = graph.op(
    'LayerNormalization',
    [
      graph.input('embeddings', 'FLOAT', ['buckets', width]),
      graph.input('gain', 'FLOAT', [width]),
      graph.input('shift', 'FLOAT', [width]),
    ],
    { epsilon: { float: config.layer_norm_eps } },
  );
  const projected = graph.op(
    'Gemm',
    [normed, graph.input('weight', 'FLOAT', [width, width]), graph.input('bias', 'FLOAT', [width])],
    { transB: 1 },
  );
  const split = graph.reshape(projected, [-1, heads, width / heads]);
  const byHead = graph.op('Transpose', [split], { perm: [1, 0, 2] });
  graph.output('projected', byHead, [heads, 'buckets', width / heads]);
  return graph.serialise('positions');
}
