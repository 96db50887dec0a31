// What brackets and possessives say of a name: "Ana Roe (born 3 May 1950)", "Ana's notes".
import type { Phrase } from '../../../language/token';
import { isPlural, isPossessiveMark } from '../../../language/grammar/word-classes';
import { isPerson } from '../people';
import { dateLength } from './dates';
import { ownerOf } from './nouns';
import type { Sentence } from './sentence';
import type { End } from './statement';

const SHORTEST_LIFE = 15;

export function readAsides(sentence: Sentence): void {
  const subjects = new Set(sentence.statements.map(({ from }) => sentence.nameOf(from)));
  sentence.units.forEach(({ aside, kind }, at) => {
    const end =
      kind === 'noun' && (aside !== undefined || subjects.size > 0) && sentence.nounEnd(at);
    if (!end) return;
    if (aside && sentence.isNamed(at)) readLifeDates(sentence, end, aside);

    // The link to its owner matters only for a thing of which something is said.
    const { owner, owned = 0 } = ownerOf(sentence, at) ?? {};
    const spelt = isPossessiveMark(sentence.fact.tokens[owned - 1]);
    const named = owner && 'entity' in owner && sentence.corpus.entityById.get(owner.entity)?.named;
    if (owner && named && spelt && !sentence.isNamed(at) && subjects.has(sentence.nameOf(end))) {
      sentence.state(
        [end],
        [isPlural(sentence.units[at]?.head) ? 'belong to' : 'belongs to'],
        [owner],
      );
    }
  });
}

function readLifeDates(sentence: Sentence, person: End, { from, to }: Phrase): void {
  const { fact, corpus } = sentence;
  const dates: Phrase[] = [];
  for (let at = from; at < to; at++) {
    const length = dateLength(fact.tokens, at);
    if (length > 0) dates.push({ from: at, to: at + length });
    at += Math.max(0, length - 1);
  }
  const state = (event: string, date: Phrase) => {
    const preposition = date.to - date.from > 2 ? 'on' : 'in';
    sentence.state([person], [event, preposition], [{ fact, phrase: date }]);
    const link = fact.tokens[date.to]?.text === ',' ? date.to + 1 : date.to;
    const start = fact.tokens[link]?.text === 'in' ? link + 1 : link;
    const place = fact.mentions.find((mention) => mention.from === start);
    if (place && fact.tokens[start]?.pos === 'PROPN' && dateLength(fact.tokens, start) === 0)
      sentence.state([person], [event, 'in'], [{ entity: place.entity }]);
  };

  const announced = dates.filter((date) =>
    /^(?:born|died)$/i.test(fact.tokens[date.from - 1]?.text ?? ''),
  );
  for (const date of announced) {
    state(/born/i.test(fact.tokens[date.from - 1]?.text ?? '') ? 'was born' : 'died', date);
  }

  // Two bare dates are a life only when they are exact and far apart, or the name is a person's.
  const [first, second] = dates;
  if (announced.length > 0 || dates.length !== 2 || !first || !second) return;
  const year = (date: Phrase) => Number(fact.tokens[date.to - 1]?.text);
  const dashed = fact.tokens.slice(first.to, second.from).some(({ text }) => /^[-–—]+$/.test(text));
  const exact = dates.every((date) => date.to - date.from > 2);
  const lived = exact || ('entity' in person && isPerson(person.entity, corpus));
  if (dashed && lived && year(second) - year(first) >= SHORTEST_LIFE) {
    state('was born', first);
    state('died', second);
  }
}
