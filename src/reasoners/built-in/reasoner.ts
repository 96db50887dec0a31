// The built-in reasoner: patterns for structure, the ranker for relevance, the reader for answers,
// and the entailment model for verdicts.
import type { Reasoner } from '../../core/ports';
import type { Entailer, Reader } from '../../core/ports/models';
import { createBuiltInAnswerer } from './answerer';
import { createBuiltInExtractor } from './extractor';
import { createBuiltInJudge } from './judge';

export function createBuiltInReasoner(reader: Reader, entailer: Entailer): Reasoner {
  return {
    model: { provider: 'builtin', name: reader.name },
    replayable: false,
    extractor: createBuiltInExtractor(reader),
    answerer: createBuiltInAnswerer(reader),
    judge: createBuiltInJudge(entailer),
  };
}
