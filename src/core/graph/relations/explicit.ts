import type { Relation } from '../../record/record';
import { atOnce, type Stepwise } from '../../paced';
import type { Subgraph } from '../../ports/scope';
import type { Corpus, ParsedFact } from '../../document/corpus';
import { causeLinks } from './cause-links';
import { Nodes } from './nodes';
import { readAsides } from './patterns/asides';
import { isAsserted, quotedFacts, timelessSources } from './patterns/claims';
import { readClauses } from './patterns/clause';
import { readFields, repeatedFields } from './patterns/fields';
import { MODALS, NEGATIONS } from './patterns/lexicon';
import { eventSubjects, linkStatement } from './patterns/linked-causes';
import { Sentence } from './patterns/sentence';
import type { Statement } from './patterns/statement';
import { relationId } from './relation-id';

const NAMES_A_CAUSE = /because|due to|owing to|result|lead|caus/i;

/** The relations that the facts state, read by pattern, and the entities that the facts mention. */
export const extractRelations = (corpus: Corpus, facts: readonly ParsedFact[]): Subgraph =>
  atOnce(extractingRelations(corpus, facts));

export function* extractingRelations(
  corpus: Corpus,
  facts: readonly ParsedFact[],
): Stepwise<Subgraph> {
  const quoted = quotedFacts(corpus, facts);
  const asserted = new Set(
    facts
      .filter((fact) => !quoted.has(fact.id) && isAsserted(fact, corpus))
      .sort((a, b) => a.index - b.index),
  );
  const links = causeLinks(corpus).filter(({ cause, effect }) =>
    [cause, effect].every((fact) => fact?.mood === 'assertion' && asserted.has(fact)),
  );

  const nodes = new Nodes(corpus);
  const relations = new Map<string, Relation>();
  const add = (statement: Statement): boolean => {
    const relation = relationOf(statement, nodes);
    if (!relation) return false;
    const known = relations.get(relation.id);
    if (!known) relations.set(relation.id, relation);
    else known.facts.push(...relation.facts);
    return true;
  };
  const byIndex = new Map(corpus.facts.map((fact) => [fact.index, fact]));
  const repeated = repeatedFields(corpus.facts);
  const timeless = timelessSources(corpus);
  for (const fact of asserted) {
    if (fact.form === 'row' || fact.form === 'field')
      readFields(fact, repeated.has(fact)).forEach(add);
    else if (namesAnything(fact)) {
      const previous = byIndex.get(fact.index - 1);
      statementsOf(new Sentence(fact, corpus, timeless.has(fact.span.source), previous)).forEach(
        add,
      );
    }
    yield;
  }
  for (const statement of links.flatMap((link) => linkStatement(link) ?? [])) {
    if (add(statement)) eventSubjects(statement).forEach(add);
  }

  const found = [...relations.values()];
  for (const relation of found) relation.facts = [...new Set(relation.facts)];
  const ids = new Set<string>();
  for (const { mentions } of facts) for (const { entity } of mentions) ids.add(entity);
  for (const { from, to } of found) ids.add(from).add(to);
  return { entities: [...ids].flatMap((id) => nodes.entity(id) ?? []), relations: found };
}

function statementsOf(sentence: Sentence): Statement[] {
  readClauses(sentence);
  // Of a wish, only what keeps its "should" is true.
  if (sentence.fact.mood === 'wish')
    return sentence.statements.filter(({ label }) => hasWord(label, MODALS));
  readAsides(sentence);
  return sentence.statements;
}

/** A writer's "I" is no node, nor is a pronoun that was not resolved, and a story is full of both. */
function namesAnything({ tokens, mentions, subjectPhrase, text }: ParsedFact): boolean {
  const at = subjectPhrase?.from ?? -1;
  const subject = tokens[at];
  const isPronoun = subject?.pos === 'PRON' && subjectPhrase?.to === at + 1;
  if (!subject || NAMES_A_CAUSE.test(text) || text.includes(', who')) return true;
  if (/^(?:i|we|you|thou|ye)$/.test(subject.lower)) return false;
  const unresolved = isPronoun && !mentions.some(({ from }) => from === at);
  return !unresolved || tokens.filter(({ pos }) => pos === 'PROPN').length > 1;
}

function relationOf(
  { label, facts, cause, ...ends }: Statement,
  nodes: Nodes,
): Relation | undefined {
  const [from, to] = [nodes.idOf(ends.from), nodes.idOf(ends.to)];
  if (from === undefined || to === undefined || from === to) return undefined;
  const negated = label.includes("n't") || hasWord(label.replace('not only', ''), NEGATIONS);
  // "Was not caused by" names no cause; "did not start because" does.
  const causal =
    cause &&
    (!negated ||
      (/(?:because|due to|because of)$/.test(label) && !/(?:not|n't) (?:due|because)/.test(label)));
  return {
    id: relationId(from, label, to),
    from,
    label,
    to,
    kind: 'explicit',
    kept: true,
    facts: facts.map(({ id }) => id),
    verdict: 'stated',
    ...((negated || causal) && {
      details: { ...(negated && { negated }), ...(causal && { cause }) },
    }),
  };
}

function hasWord(label: string, words: ReadonlySet<string>): boolean {
  return label.split(/ |n't/).some((word) => words.has(word));
}
