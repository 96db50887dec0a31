// How facts, questions and subgraphs look in a prompt.
import type { Relation } from '../../core/record/record';
import { choiceLabel } from '../../core/methods/normalise';
import { entityNames } from '../../core/graph/paths/describe';
import type { Question, Subgraph } from '../../core/ports/scope';
import type { ParsedFact } from '../../core/document/corpus';
import { inSection } from '../../core/document/context';
import { block, paragraphs } from './markup';

/** The text as written, under its headings. A pronoun is spelled out where its sentence follows a gap. */
export function textLines(facts: readonly ParsedFact[]): string[] {
  let unbroken = false;
  return facts.flatMap((fact, at) => {
    const previous = facts[at - 1];
    unbroken = fact.index === 0 || (unbroken && previous?.index === fact.index - 1);
    const line = inSection(fact, unbroken ? fact.text : fact.resolvedText, previous);
    const sameSection =
      previous?.section === fact.section && previous.span.source === fact.span.source;
    return sameSection ? [line] : [`# ${fact.headings.join(' / ')}`, line];
  });
}

export const textBlock = (facts: readonly ParsedFact[]): string => block('text', textLines(facts));

export function questionBlock(question: Question | undefined): string {
  if (!question) return '';
  const choices = (question.choices ?? []).map((choice, at) => `(${choiceLabel(at)}) ${choice}`);
  return paragraphs(block('question', [question.text]), block('choices', choices));
}

export function tripleLines(relations: readonly Relation[], subgraph: Subgraph): string[] {
  const nameOf = entityNames(subgraph);
  return relations.map(({ from, label, to }) => `${nameOf(from)} | ${label} | ${nameOf(to)}`);
}

export const entitiesBlock = ({ entities }: Pick<Subgraph, 'entities'>): string =>
  block(
    'entities',
    entities.map(({ name }) => name),
  );

export function relationsBlock(subgraph: Subgraph | undefined): string {
  if (!subgraph) return '';
  const lines = (kind: Relation['kind']) =>
    tripleLines(
      subgraph.relations.filter((relation) => relation.kept && relation.kind === kind),
      subgraph,
    );
  return paragraphs(
    block('relations', lines('explicit')),
    block('inferred-relations', lines('implicit')),
  );
}
