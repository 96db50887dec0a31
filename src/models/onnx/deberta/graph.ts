// DeBERTa-v3 with a classifier, as one ONNX graph.
import type { Materials } from '../graph/quantised-graph';
import type { DebertaConfig } from './config';
import { Layers, type Lookups } from './layers';
import { withPositionProjector } from './position-projector';

export function buildGraph(materials: Materials, config: DebertaConfig): Promise<Uint8Array> {
  return withPositionProjector(materials.source, config, (projectPositions) =>
    describe(new Layers(materials, config, projectPositions), config),
  );
}

async function describe(graph: Layers, config: DebertaConfig): Promise<Uint8Array> {
  const tokens = graph.input('tokens', 'INT32', [1, 'tokens']);
  const forEachHead = (name: string) =>
    graph.op('Expand', [
      graph.input(name, 'INT32', [1, 'pairs']),
      graph.integers([config.num_attention_heads, 1]),
    ]);
  let lookups: Lookups = {
    first: graph.input('first', 'INT64', [1]),
    end: graph.input('end', 'INT64', [1]),
    byQuery: forEachHead('byQuery'),
    byKey: forEachHead('byKey'),
  };
  const leading = (value: string, count: string) =>
    graph.op('Slice', [value, graph.integers([0]), count, graph.integers([1])]);

  let x = await graph.embed(tokens, 'deberta.embeddings');
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const name = `deberta.encoder.layer.${layer}`;
    let asking = x;
    // The classifier reads only the first token, so the last layer works out no other.
    if (layer === config.num_hidden_layers - 1) {
      const firstRow = (table: string) => leading(table, graph.lengthOf(tokens));
      asking = leading(x, graph.integers([1]));
      lookups = { ...lookups, byQuery: firstRow(lookups.byQuery), byKey: firstRow(lookups.byKey) };
    }
    const gathered = await graph.attend(asking, x, lookups, `${name}.attention.self`);
    x = await graph.merge(asking, gathered, `${name}.attention.output`);
    x = await graph.merge(x, await graph.expand(x, `${name}.intermediate`), `${name}.output`);
  }
  const pooled = graph.op('Gelu', [
    await graph.exactLinear(graph.reshape(x, [1, -1]), 'pooler.dense'),
  ]);
  const logits = await graph.exactLinear(pooled, 'classifier');
  graph.output('probabilities', graph.op('Softmax', [logits]), [1, 'labels']);
  return graph.serialise('classifier');
}
