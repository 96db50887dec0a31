import type { Run } from '../run';

export type Similarity = (texts: readonly string[]) => Promise<number[]>;

/** The cosine with the question. Negatives become 0: (1 + cos) / 2 would pass nearly any path. */
export function similarityTo(question: string, run: Pick<Run, 'embedder' | 'signal'>): Similarity {
  const known = new Map<string, number>();
  return async (texts) => {
    const fresh = [...new Set(texts)].filter((text) => !known.has(text));
    if (fresh.length > 0) {
      // The question goes with each batch, since a stand-in may take over between two of them.
      const [query, ...vectors] = await run.embedder.embed([question, ...fresh], run.signal);
      fresh.forEach((text, index) => {
        const cosine = vectors[index]?.reduce((sum, x, at) => sum + x * (query?.[at] ?? 0), 0);
        known.set(text, Math.min(1, Math.max(0, cosine || 0)));
      });
    }
    return texts.map((text) => known.get(text) ?? 0);
  };
}
