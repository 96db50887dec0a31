// Implicit relations: what two explicit ones that meet at an entity suggest about their far ends.
import type { Relation } from '../../record/record';
import { groupBy } from '../../lists';
import type { Subgraph } from '../../ports/scope';
import type { Corpus } from '../../document/corpus';
import { isPerson } from './people';
import { relationId } from './relation-id';

const MOST_IN_ALL = 200;
const MOST_PER_HUB = 12;
/** Relations tried on each side of a hub, which keeps the work linear. */
const MOST_PER_SIDE = 12;
const LONGEST_LABEL = 90;

const SAME = /^(?:is|was|are|were)(?: an?| the| also known as| known as| called)?$/;
const WITHIN = /^(?:is|was|are|were|lies)(?: an? \S+| located| situated)? (?:in|within|part of)$/;
const PLACED = /\b(?:in|at|from|within|part of)$/;
const UNCERTAIN = /\b(?:may|might|could|would|should|must|perhaps|probably|possibly|\w+edly)\b/;

/** Joins that say something new come before those that only put two relations end to end. */
const KINDS = ['cause', 'place', 'identity', 'bridge'] as const;

interface Join {
  kind: (typeof KINDS)[number];
  from: string;
  label: string;
  to: string;
  sides: [Relation, Relation];
}

/** Unscored, not kept, and the most promising first. `note` hears when some were left out. */
export function proposeImplicit(
  subgraph: Subgraph,
  corpus: Corpus,
  perPair: number,
  note?: (message: string) => void,
): Relation[] {
  const usable = subgraph.relations.filter(
    ({ kind, kept, label, details }) =>
      kind === 'explicit' && kept && !details?.negated && !UNCERTAIN.test(label),
  );
  const arriving = groupBy(usable, (relation) => [ends(relation).to]);
  const leaving = groupBy(usable, (relation) => [ends(relation).from]);
  const names = new Map(subgraph.entities.map(({ id, name }) => [id, name]));

  let bounded = false;
  const joins: Join[] = [];
  for (const [id, firsts] of arriving) {
    const seconds = leaving.get(id) ?? [];
    if (seconds.length === 0) continue;
    const hub = {
      named: corpus.entityById.get(id)?.named ?? false,
      relative: `${names.get(id) ?? id}, ${isPerson(id, corpus) ? 'who' : 'which'}`,
    };
    const found = firsts
      .slice(0, MOST_PER_SIDE)
      .flatMap((first) =>
        seconds.slice(0, MOST_PER_SIDE).flatMap((second) => join(first, second, hub, corpus) ?? []),
      );
    bounded ||= Math.max(firsts.length, seconds.length) > MOST_PER_SIDE;
    bounded ||= found.length > MOST_PER_HUB;
    joins.push(...found.sort(byPromise).slice(0, MOST_PER_HUB));
  }

  const taken = new Set(subgraph.relations.map(({ id }) => id));
  const pairCounts = new Map<string, number>();
  const proposed: Relation[] = [];
  for (const candidate of joins.sort(byPromise)) {
    const relation = relationOf(candidate);
    const pair = [relation.from, relation.to].sort().join('\n');
    const count = pairCounts.get(pair) ?? 0;
    if (taken.has(relation.id) || count >= perPair) continue;
    taken.add(relation.id);
    pairCounts.set(pair, count + 1);
    proposed.push(relation);
  }

  if (perPair > 0 && (bounded || proposed.length > MOST_IN_ALL)) {
    note?.(
      `Not every implicit relation was proposed: the limits are ${MOST_PER_HUB} through one entity and ${MOST_IN_ALL} in all.`,
    );
  }
  return proposed.slice(0, MOST_IN_ALL);
}

/** A causal relation runs from cause to effect, whichever way the text words it. */
function ends({ from, to, details }: Relation): { from: string; to: string } {
  return details?.cause === 'to' ? { from: to, to: from } : { from, to };
}

function join(
  first: Relation,
  second: Relation,
  hub: { named: boolean; relative: string },
  corpus: Corpus,
): Join | undefined {
  const { from } = ends(first);
  const { to } = ends(second);
  if (from === to) return undefined;
  const as = (kind: Join['kind'], label: string): Join | undefined =>
    label.length > LONGEST_LABEL ? undefined : { kind, from, label, to, sides: [first, second] };

  if (first.details?.cause && second.details?.cause) return as('cause', 'contributed to');
  if (first.details?.cause === 'to' || second.details?.cause === 'to') return undefined;

  // A common noun in two distant places seldom means one thing, and "is a" names only a kind.
  const sectionOf = ({ facts: [id = ''] }: Relation) => corpus.factById.get(id)?.section;
  if (!hub.named && (sectionOf(first) !== sectionOf(second) || SAME.test(first.label))) {
    return undefined;
  }
  if (PLACED.test(first.label) && WITHIN.test(second.label)) return as('place', first.label);
  if (SAME.test(first.label)) return as('identity', second.label);
  if (SAME.test(second.label)) {
    const article = /\s(?:an?|the)$/.exec(second.label)?.[0] ?? '';
    return as('identity', `${first.label}${article}`);
  }
  // A bridge is worth its score only through a name, and to a name or a value.
  const farNamed = corpus.entityById.get(to)?.named ?? true;
  if (!hub.named || !farNamed) return undefined;
  const oneSentence = first.facts.some((id) => second.facts.includes(id));
  return oneSentence ? undefined : as('bridge', `${first.label} ${hub.relative} ${second.label}`);
}

function relationOf({ kind, from, label, to, sides }: Join): Relation {
  return {
    id: relationId(from, label, to),
    from,
    label,
    to,
    kind: 'implicit',
    kept: false,
    facts: [...new Set(sides.flatMap(({ facts }) => facts))],
    verdict: 'unverified',
    details: { joins: sides.map(({ id }) => id), ...(kind === 'cause' && { cause: 'from' }) },
  };
}

function byPromise(a: Join, b: Join): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}
