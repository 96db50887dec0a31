import { blankRecord } from '../../src/core/record/blank';
import { recordedEntity, recordedFact } from '../../src/core/tasks/recorded';
import { resolveSettings } from '../../src/core/record/settings';
import { openRun } from '../../src/core/tasks/open-run';
import { analyse } from '../../src/core/graph/analyse';
import { fakePorts } from './fake-reader';

export const corpusOf = (text, name = 'notes.md') => analyse([{ name, text }]);

/** A run on `text`, or on a list of sources, in which word overlap stands in for the small models. */
export function runOf(
  text,
  {
    reasoner = fakePorts().reasoner,
    set = {},
    without = [],
    embedder = undefined,
    ...options
  } = {},
) {
  const corpus = typeof text === 'string' ? corpusOf(text) : analyse(text);
  const record = blankRecord('test', { task: 'ask', sources: [...corpus.sources], set, without });
  record.facts = corpus.facts.map((fact) => recordedFact(fact, undefined));
  record.entities = corpus.entities.map(recordedEntity);
  return openRun(record, corpus, resolveSettings(set), { reasoner, embedder }, options);
}
