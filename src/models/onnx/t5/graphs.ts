// Flan-T5 as two ONNX graphs. Its publisher offers only safetensors.
import type { Materials } from '../graph/quantised-graph';
import type { T5Config } from './config';
import { Layers } from './layers';

/** Part of the prepared folder's name. Raise it with any change to the graphs or their weights. */
export const GRAPH_VERSION = 2;

type Linear = (x: string, name: string) => Promise<string>;

const cacheName = (layer: number, part: string) => ({
  past: `past.${layer}.${part}`,
  present: `present.${layer}.${part}`,
});

/** The decoder's inputs and outputs for the keys and values of the tokens that it has read. */
export const cacheNames = (config: T5Config) =>
  Array.from({ length: config.num_decoder_layers }).flatMap((_, layer) =>
    ['k', 'v'].map((part) => cacheName(layer, part)),
  );

export async function buildGraphs(materials: Materials, config: T5Config) {
  const { rows, columns, values } = await materials.source.read('shared.weight');
  const embeddings = await materials.weights.add(values, [rows, columns]);
  const begin = () => {
    const graph = new Layers(materials, config);
    const tokens = graph.input('tokens', 'INT32', [1, 'tokens']);
    return { graph, x: graph.op('Gather', [graph.constant(embeddings), tokens]) };
  };
  return {
    encoder: await buildEncoder(begin(), config),
    decoder: await buildDecoder(begin(), config),
  };
}

async function buildEncoder({ graph, x }: { graph: Layers; x: string }, config: T5Config) {
  const linear: Linear = (input, name) => graph.linear(input, name);
  const buckets = graph.input('buckets', 'INT32', ['tokens', 'tokens']);
  const bias = await graph.positionBias(buckets, 'encoder');
  for (let layer = 0; layer < config.num_layers; layer++) {
    const block = `encoder.block.${layer}.layer`;
    x = await residual(graph, x, `${block}.0`, async (normed) => {
      const project = (part: string) => linear(normed, `${block}.0.SelfAttention.${part}`);
      const mixed = graph.attend(await project('q'), await project('k'), await project('v'), bias);
      return linear(mixed, `${block}.0.SelfAttention.o`);
    });
    x = await feedForward(graph, x, `${block}.1`, linear);
  }
  const state = await graph.norm(x, 'encoder.final_layer_norm');
  graph.output('state', state, [1, 'tokens', config.d_model]);
  return graph.serialise('encoder');
}

async function buildDecoder({ graph, x }: { graph: Layers; x: string }, config: T5Config) {
  // A pass has few tokens, so reading the weights is the cost and the finer product is no slower.
  const linear: Linear = (input, name) => graph.blockLinear(input, name);
  const width = config.num_heads * config.d_kv;
  const state = graph.input('state', 'FLOAT', ['prompt', config.d_model]);
  const buckets = graph.input('buckets', 'INT32', ['tokens', 'seen']);
  const bias = await graph.positionBias(buckets, 'decoder');
  for (let layer = 0; layer < config.num_decoder_layers; layer++) {
    const block = `decoder.block.${layer}.layer`;
    x = await residual(graph, x, `${block}.0`, async (normed) => {
      const project = (part: string) => linear(normed, `${block}.0.SelfAttention.${part}`);
      const withPast = async (part: string) => {
        const { past, present } = cacheName(layer, part);
        graph.input(past, 'FLOAT', [1, 'past', width]);
        const all = graph.op('Concat', [past, await project(part)], { axis: 1 });
        graph.output(present, all, [1, 'seen', width]);
        return all;
      };
      const mixed = graph.attend(
        await project('q'),
        await withPast('k'),
        await withPast('v'),
        bias,
      );
      return linear(mixed, `${block}.0.SelfAttention.o`);
    });
    x = await residual(graph, x, `${block}.1`, async (normed) => {
      const name = `${block}.1.EncDecAttention`;
      const mixed = await graph.attendToState(await linear(normed, `${name}.q`), state, name);
      return linear(mixed, `${name}.o`);
    });
    x = await feedForward(graph, x, `${block}.2`, linear);
  }
  const logits = await graph.logits(await graph.norm(x, 'decoder.final_layer_norm'), 'lm_head');
  graph.output('log_probabilities', graph.op('LogSoftmax', [logits]), [
    1,
    'tokens',
    config.vocab_size,
  ]);
  return graph.serialise('decoder');
}

async function residual(
  graph: Layers,
  x: string,
  name: string,
  body: (normed: string) => Promise<string>,
): Promise<string> {
  return graph.op('Add', [x, await body(await graph.norm(x, `${name}.layer_norm`))]);
}

function feedForward(graph: Layers, x: string, name: string, linear: Linear): Promise<string> {
  return residual(graph, x, name, async (normed) => {
    const dense = `${name}.DenseReluDense`;
    const gate = graph.op('com.microsoft.FastGelu', [await linear(normed, `${dense}.wi_0`)]);
    const gated = graph.op('Mul', [gate, await linear(normed, `${dense}.wi_1`)]);
    // These activations have outliers thousands of times the rest.
    return graph.blockLinear(gated, `${dense}.wo`);
  });
}
