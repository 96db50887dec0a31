// Word overlap, which stands in where the similarity and relevance models cannot run.
import type { Embedder, Ranker } from '../ports/models';
import { contentWords } from '../language/words';

const DIMENSIONS = 1024;

function dimensionOf(word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = (Math.imul(hash, 31) + word.charCodeAt(i)) >>> 0;
  return hash % DIMENSIONS;
}

function wordVector(text: string): Float32Array {
  const dimensions = new Set(contentWords(text).map(dimensionOf));
  const vector = new Float32Array(DIMENSIONS);
  for (const dimension of dimensions) vector[dimension] = 1 / Math.sqrt(dimensions.size);
  return vector;
}

export const overlapEmbedder: Embedder = {
  name: 'word overlap',
  embed: (texts) => Promise.resolve(texts.map(wordVector)),
};

export const overlapRanker: Ranker = {
  name: 'word overlap',
  rank(query, passages) {
    const wanted = [...new Set(contentWords(query))];
    const share = (passage: string) => {
      const words = new Set(contentWords(passage));
      return wanted.filter((word) => words.has(word)).length / Math.max(1, wanted.length);
    };
    return Promise.resolve(passages.map(share));
  },
};
