import { analyse } from '../../../src/core/graph/analyse';

export const read = (text, name = 'notes.md') => analyse([{ name, text }]);
export const textsOf = (text, name?) => read(text, name).facts.map((fact) => fact.text);
export const written = (corpus, { source, start, end }) =>
  corpus.sources[source].text.slice(start, end);
export const quotesOf = (corpus) => corpus.facts.map((fact) => written(corpus, fact.span));
export const namesOf = (corpus) => corpus.entities.map((entity) => entity.name);
