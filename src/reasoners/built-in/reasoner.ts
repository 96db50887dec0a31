// The built-in reasoner: patterns for structure, the ranker for relevance, the reader for reading.
import type { Reasoner } from '../../core/ports';
import type { Reader } from '../../core/ports/models';
import { createBuiltInAnswerer } from './answerer';
import { createBuiltInExtractor } from './extractor';
import { createBuiltInJudge } from './judge';

export function createBuiltInReasoner(reader: Reader): Reasoner {
  return {
    model: { provider: 'builtin', name: reader.name },
    replayable: false,
    extractor: createBuiltInExtractor(reader),
    answerer: createBuiltInAnswerer(reader),
    judge: createBuiltInJudge(reader),
  };
}
