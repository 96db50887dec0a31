import type { Entity, Relation } from '../../../core/record/record';
import { holdsPhrase, parseName, plainWords, questionWords } from '../../../core/graph/paths/names';
import type { Scope, Subgraph } from '../../../core/ports/scope';
import type { ParsedFact } from '../../../core/document/corpus';
import { entitiesBlock, questionBlock, textBlock } from '../blocks';
import { EntityTable, isLocated } from '../entity-table';
import { fit, listFacts, split } from '../fit';
import { paragraphs } from '../markup';
import { findQuote, holdsQuote, idsOf } from '../quotes';
import type { Runner } from '../runner';
import type { Task } from '../task';
import {
  mostTriples,
  sampleEach,
  toRelation,
  type Triples,
  TRIPLES_SHAPE,
  triplesReply,
} from '../triples';
import { findEntities } from './entities';

const task: Task<Scope & { subgraph: Subgraph; most: number }, Triples> = {
  name: 'relations',
  version: 1,
  word: ({ facts, question, subgraph, most }) => ({
    instructions: paragraphs(
      `List the relations between the given entities that the ${question ? 'text or the question' : 'text'} ` +
        'states outright. "from", "label" and "to" must read as a true sentence, so keep any "not" ' +
        'or "may" in the label. Name entities as they are listed. In "quote", copy the words that ' +
        `state the relation, exactly. List at most ${most}, the most important first.`,
      TRIPLES_SHAPE,
    ),
    data: paragraphs(textBlock(facts), entitiesBlock(subgraph), questionBlock(question)),
    reply: triplesReply(most),
  }),
};

interface Found {
  relation: Relation;
  ends: Entity[];
  inQuestion: boolean;
}

/** Entities, then explicit relations, part by part. */
export async function findRelations(runner: Runner, { facts, question }: Scope): Promise<Subgraph> {
  const { session } = runner;
  const parts = split(runner, facts).map((part) => ({ facts: part, question }));
  if (parts.length > 1) {
    const ranges = parts.map((part) => listFacts(part.facts)).join('; ');
    session.note(
      `To fit the model's window, the text was read in ${parts.length} parts: ${ranges}.`,
    );
  }
  const table = EntityTable.over(facts, session);
  const named = await findEntities(runner, parts, table);
  const most = mostTriples(runner.room);
  const inputs = await Promise.all(
    parts.map((part, at) => {
      const subgraph = { entities: named[at] ?? [], relations: [] };
      return fit(runner, task, { ...part, subgraph, most }, question?.text ?? '');
    }),
  );
  const replies = await sampleEach(runner, task, inputs);

  const asked = questionWords(question);
  const found = new Map<string, Found>();
  parts.forEach((part, at) => {
    for (const triple of replies[at]?.flatMap(({ relations }) => relations) ?? []) {
      const [from, to] = [triple.from, triple.to].map((name) => table.add(name, part.facts));
      const relation = from && to && toRelation('explicit', from.id, triple.label, to.id);
      if (!relation) continue;
      const entry = found.get(relation.id) ?? { relation, ends: [from, to], inQuestion: false };
      found.set(relation.id, entry);
      const quoted = findQuote(triple.quote, part.facts, session.corpus);
      const holders = quoted.length > 0 ? quoted : namingBoth(triple, part.facts);
      entry.relation.facts = [...new Set([...entry.relation.facts, ...idsOf(holders)])];
      entry.inQuestion ||= holdsQuote(question?.text ?? '', triple.quote);
    }
  });

  const entries = [...found.values()];
  if (entries.length === 0) session.note('The model found no relation in the text.');
  return {
    entities: [...new Set([...named.flat(), ...entries.flatMap(({ ends }) => ends)])],
    relations: entries.map((entry) => mark(entry, asked, session.settings.locatedOnly)),
  };
}

/** Where a quote is not exact, the sentences that name both ends are where to look. */
function namingBoth(
  ends: { from: string; to: string },
  facts: readonly ParsedFact[],
): ParsedFact[] {
  const keys = [ends.from, ends.to].map((name) => parseName(name).key);
  return facts.filter(({ resolvedText }) => {
    const words = plainWords(resolvedText);
    return keys.every((key) => holdsPhrase(words, key));
  });
}

function mark(
  { relation, ends, inQuestion }: Found,
  asked: string,
  locatedOnly: boolean,
): Relation {
  const as = (kept: boolean, reason: string, facts: string[] = []): Relation => ({
    ...relation,
    kept,
    facts,
    details: { ...relation.details, reason },
  });
  const unknown = ends.find((entity) => !isLocated(entity, asked));
  if (unknown) return as(!locatedOnly, `Not located: the text does not name "${unknown.name}".`);
  if (relation.facts.length > 0) {
    return as(true, 'A model read it from the text. It has not been checked.', relation.facts);
  }
  return inQuestion
    ? as(true, 'It comes from the question, not from the text.')
    : as(
        !locatedOnly,
        'Not located: its quote is not in the text, and no sentence names both ends.',
      );
}
