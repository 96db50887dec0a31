import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tensor, type InferenceSession } from 'onnxruntime-node';
import type { Entailment } from '../../../core/ports/models';
import { CATALOGUE } from '../catalogue';
import type { DebertaConfig } from '../deberta/config';
import { buildGraph } from '../deberta/graph';
import { positionLookups } from '../deberta/positions';
import { GRAPH_VERSION } from '../deberta/version';
import { prepareGraphs } from '../graph/prepare';
import type { ModelLocation } from '../protocol';
import { encodePair } from './encode-pair';
import { floatsOf, openSession, verified } from './session';
import { Vocabulary } from './vocabulary';

const { files } = CATALOGUE.judge;

const readConfig = async (folder: string) =>
  JSON.parse(await readFile(await verified(folder, files.config), 'utf8')) as DebertaConfig;

export class DebertaJudge {
  /** Returns the folder of the prepared graph. */
  static async prepare({ folder, derived }: ModelLocation, signal: AbortSignal): Promise<string> {
    const config = await readConfig(folder);
    return prepareGraphs({
      graphs: ['classifier'],
      version: GRAPH_VERSION,
      build: async (materials) => ({ classifier: await buildGraph(materials, config) }),
      checksum: files.weights.sha256,
      weights: () => verified(folder, files.weights, signal),
      derived,
      signal,
    });
  }

  static async load(location: ModelLocation, threads: number, signal: AbortSignal) {
    const prepared = await DebertaJudge.prepare(location, signal);
    return new DebertaJudge(
      await readConfig(location.folder),
      await Vocabulary.load(await verified(location.folder, files.tokenizer)),
      await openSession(join(prepared, 'classifier.onnx'), threads),
    );
  }

  private constructor(
    private readonly config: DebertaConfig,
    private readonly vocabulary: Vocabulary,
    private readonly session: InferenceSession,
  ) {}

  async entail(premise: string, hypothesis: string): Promise<Entailment> {
    const { ids, truncated } = encodePair(this.vocabulary, premise, hypothesis);
    const { first, end, byQuery, byKey } = positionLookups(ids.length, this.config);
    const row = (values: Int32Array) => new Tensor('int32', values, [1, values.length]);
    const outputs = await this.session.run({
      tokens: row(Int32Array.from(ids)),
      first: new Tensor('int64', [first]),
      end: new Tensor('int64', [end]),
      byQuery: row(byQuery),
      byKey: row(byKey),
    });
    const [entailment = 0, neutral = 0, contradiction = 0] = floatsOf(outputs, 'probabilities');
    return { entailment, neutral, contradiction, truncated };
  }
}
