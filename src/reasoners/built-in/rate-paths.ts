import { HOP_SEPARATOR } from '../../core/graph/paths/describe';
import type { PathTask } from '../../core/ports/extractor';
import type { Session } from '../../core/ports/session';
import { looseWords, Wanted } from '../../core/retrieval/wanted';

/**
 * The relevance model gives nearly 1 to any path with one apt hop, however far it then wanders. So
 * its score is scaled by how much of the question the path covers, and by its share of useful hops.
 */
export async function ratePaths(
  paths: readonly string[],
  { question }: PathTask,
  { ranker, corpus, signal }: Session,
): Promise<number[]> {
  const wanted = new Wanted(question.text, corpus);
  const scores = await ranker.rank(question.text, paths, signal);
  return paths.map((path, at) => {
    const hops = path.split(HOP_SEPARATOR).map(looseWords);
    const covered = new Set<string>();
    const useful = hops.filter((words) => {
      const adds = wanted.share(words, covered) > 0;
      for (const word of words) covered.add(word);
      return adds;
    });
    // The hop to the answer may share no word with the question.
    const directness = Math.min(1, (useful.length + 1) / hops.length);
    return (scores[at] ?? 0) * wanted.share(covered) * directness;
  });
}
