import type { Corpus } from '../document/corpus';
import type { RankedPassage } from './rank-passages';
import { type Features, FEATURES, TrailFeatures } from './trail-features';
import weights from './trail-weights.json';

/** Passages that answer a question together, each leading on to the next. */
export interface Trail {
  passages: RankedPassage[];
  logProbability: number;
}

export const LONGEST_TRAIL = 4;
const BEAM = 4;

const weigh = (features: Features) =>
  FEATURES.reduce((sum, name) => sum + weights[name] * (features[name] ?? 0), 0);

/** Beam search, hop by hop, with weights from bench/fit-trails.ts. The likeliest comes first. */
export function findTrails(
  question: string,
  ranked: readonly RankedPassage[],
  corpus: Corpus,
): Trail[] {
  const features = new TrailFeatures(question, corpus);
  const ended: Trail[] = [];
  let beam: Trail[] = [{ passages: [], logProbability: 0 }];
  for (let length = 0; length < LONGEST_TRAIL; length++) {
    const grown = beam.flatMap(({ passages, logProbability }) => {
      const open = ranked.filter((passage) => !passages.includes(passage));
      const scores = open.map((next) => weigh(features.ofHop(next, passages)));
      const end = length > 0 ? weigh(features.ofEnd(passages)) : -Infinity;
      const total = Math.log([end, ...scores].reduce((sum, score) => sum + Math.exp(score), 0));
      if (length > 0) ended.push({ passages, logProbability: logProbability + end - total });
      return open.map((next, i) => ({
        passages: [...passages, next],
        logProbability: logProbability + (scores[i] ?? 0) - total,
      }));
    });
    beam = unite(grown).slice(0, BEAM);
  }
  return unite([...ended, ...beam]);
}

/** The same passages in another order are the same trail. */
function unite(trails: Trail[]): Trail[] {
  const byPassages = new Map<string, Trail>();
  const likeliestFirst = (a: Trail, b: Trail) => b.logProbability - a.logProbability;
  for (const trail of trails.toSorted(likeliestFirst)) {
    const key = trail.passages
      .map(({ index }) => index)
      .sort((a, b) => a - b)
      .join();
    const first = byPassages.get(key);
    if (!first) byPassages.set(key, { ...trail });
    else first.logProbability += Math.log1p(Math.exp(trail.logProbability - first.logProbability));
  }
  return [...byPassages.values()].sort(likeliestFirst);
}
