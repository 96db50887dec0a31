import { ModelError } from '../errors';
import type { Embedder, Ports, Ranker } from '../ports';
import { overlapEmbedder, overlapRanker } from './overlap';

/** Calls `model` until it fails, and `standIn` from then on, saying so. */
function untilItFails<Model>(
  model: Model | undefined,
  standIn: Model,
  tell: (cause: string) => void,
) {
  return async <Result>(call: (model: Model) => Promise<Result>): Promise<Result> => {
    if (!model) {
      tell('');
      return call(standIn);
    }
    try {
      return await call(model);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      tell(` ${error.message}`);
      model = standIn;
      return call(standIn);
    }
  };
}

export function withStandIns(
  ports: Ports,
  note: (message: string) => void,
): { embedder: Embedder; ranker: Ranker } {
  const tell = (job: string) => (cause: string) =>
    note(`Word overlap stood in for the ${job} model.${cause}`);
  const embed = untilItFails(ports.embedder, overlapEmbedder, tell('similarity'));
  const rank = untilItFails(ports.ranker, overlapRanker, tell('relevance'));
  return {
    embedder: {
      name: (ports.embedder ?? overlapEmbedder).name,
      embed: (texts, signal) => embed((model) => model.embed(texts, signal)),
    },
    ranker: {
      name: (ports.ranker ?? overlapRanker).name,
      rank: (query, passages, signal) => rank((model) => model.rank(query, passages, signal)),
    },
  };
}
