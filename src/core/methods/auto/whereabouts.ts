// "Where is X?" in a story of comings and goings. The last move in X's chain wins, and a thing
// goes where its holder goes. Grammar finds the moves; the model says who has hold of a thing.
import { orderFacts } from '../../graph/chains/order';
import { factsById } from '../../graph/paths/describe';
import type { Reading } from '../../ports/answerer';
import type { Question } from '../../ports/scope';
import type { Run } from '../../run';
import type { Corpus, Mention, ParsedFact } from '../../document/corpus';
import { mainClause } from '../../language/grammar';
import { contentWords } from '../../language/words';

const WHERE = /^where (?:is|are|was|were) (.+?)(?: (before|after) (.+?))?(?: (?:right )?now)?\W*$/i;
const MOST_HANDLINGS = 40;

interface Stay {
  place: Mention;
  /** The facts that put the thing there. */
  facts: ParsedFact[];
}

const wordsOf = (text: string) => contentWords(text).join(' ');

const holds = (fact: ParsedFact, verb = mainClause(fact.tokens).verb) =>
  fact.kind === 'fact' && fact.mood === 'assertion' && verb && !verb.negated && !verb.modal
    ? verb
    : undefined;

/** "She went back to the lab": a past verb whose only complement is a destination. */
function destinationOf(fact: ParsedFact): Mention | undefined {
  const verb = holds(fact);
  if (!verb?.past) return undefined;
  const isMotion = (at: number) => ['to', 'into'].includes(fact.tokens[at]?.lemma ?? '');
  const at = [verb.to, verb.to + 1].find(isMotion);
  const between = at === verb.to + 1 ? fact.tokens[verb.to]?.pos : 'ADV';
  if (at === undefined || (between !== 'ADV' && between !== 'ADP')) return undefined;
  return fact.mentions.find(
    ({ from }) => from === at + 1 || (from === at + 2 && fact.tokens[at + 1]?.pos === 'DET'),
  );
}

/** Whether the thing is the direct object, as in "She packed up the laptop". */
function handles(fact: ParsedFact, thing: string): boolean {
  const verb = holds(fact);
  return (
    Boolean(verb) &&
    fact.mentions.some(
      ({ entity, from }) =>
        entity === thing && from >= (verb?.to ?? 0) && from <= (verb?.to ?? 0) + 2,
    )
  );
}

function nameOf(entity: string, { entityById }: Corpus): string {
  const { name = '', named = true } = entityById.get(entity) ?? {};
  return named ? name : `the ${name}`;
}

async function staysOf(thing: string, run: Run): Promise<Stay[]> {
  const { corpus } = run;
  const chainOf = (entity: string) => corpus.entityById.get(entity)?.facts ?? [];
  const handlings = factsById(chainOf(thing), corpus).filter(
    (fact) => !destinationOf(fact) && handles(fact, thing),
  );
  if (handlings.length > MOST_HANDLINGS) return [];
  const movers = [thing, ...handlings.flatMap(({ subjectEntity }) => subjectEntity ?? [])];
  const { facts } = orderFacts(factsById([...new Set(movers)].flatMap(chainOf), corpus));

  const stays: Stay[] = [];
  const lastMove = new Map<string, Stay>();
  const keeps = keeping(thing, run);
  let holder: { entity: string; since: ParsedFact } | undefined;
  const arrive = (stay: Stay) => {
    if (stays.at(-1)?.place.entity === stay.place.entity) stays.pop();
    stays.push(stay);
  };
  for (const fact of facts) {
    const actor = fact.subjectEntity;
    const place = destinationOf(fact);
    if (actor === undefined) continue;
    if (place) {
      lastMove.set(actor, { place, facts: [fact] });
      if (actor === thing) arrive({ place, facts: [fact] });
      else if (actor === holder?.entity) arrive({ place, facts: [holder.since, fact] });
    } else if (handlings.includes(fact)) {
      const here = lastMove.get(actor);
      if (here) arrive({ place: here.place, facts: [...here.facts, fact] });
      holder = (await keeps(fact, actor)) ? { entity: actor, since: fact } : undefined;
    }
  }
  return stays;
}

/** Asks whether a fact leaves its subject with the thing: once for each verb. */
function keeping(thing: string, run: Run) {
  const known = new Map<string, boolean>();
  return async (fact: ParsedFact, actor: string) => {
    const start = holds(fact)?.head ?? 0;
    const end = fact.mentions.find(({ entity }) => entity === thing)?.from;
    const verb = fact.tokens
      .slice(start, end)
      .map(({ lemma }) => lemma)
      .join(' ');
    if (!known.has(verb)) {
      const text = `Does ${nameOf(actor, run.corpus)} have ${nameOf(thing, run.corpus)} now?`;
      const reading = await run.answerer.answer({ question: { text }, facts: [fact] }, run);
      known.set(verb, reading.text === 'yes');
    }
    return known.get(verb);
  };
}

export async function traceWhereabouts(run: Run, question: Question): Promise<Reading | undefined> {
  const [, sought, when, other] = WHERE.exec(question.text.trim()) ?? [];
  if (!sought || question.choices?.length) return undefined;
  const { corpus } = run;
  const words = wordsOf(sought);
  const thing = corpus.entities.find(({ name }) => wordsOf(name) === words);
  const stays = thing ? await staysOf(thing.id, run) : [];

  const placeName = ({ place }: Stay) => corpus.entityById.get(place.entity)?.name ?? '';
  const step = when?.toLowerCase() === 'before' ? -1 : 1;
  const anchor = other
    ? stays.findLastIndex(
        (stay, i) => wordsOf(placeName(stay)) === wordsOf(other) && stays[i + step],
      )
    : -1;
  const stay = other ? (anchor < 0 ? undefined : stays[anchor + step]) : stays.at(-1);
  if (!stay) return undefined;
  const facts = [...stay.facts, ...(stays[anchor]?.facts ?? [])].map(({ id }) => id);
  return { text: placeName(stay), facts: factsById(facts, corpus).map(({ id }) => id) };
}
