import type { Corpus } from '../../document/corpus';
import { bridgeIn } from '../../language/questions/bridge';
import { isYesNo, optionsOf } from '../../language/questions/form';
import type { Reading } from '../../ports/answerer';
import type { Question } from '../../ports/scope';
import type { Passage } from '../../retrieval/passages';
import { searchPassages } from '../../retrieval/rank-passages';
import { looseWords, wordsOfFact } from '../../retrieval/wanted';
import type { Run } from '../../run';
import { contentWords } from '../../language/words';
import type { Evidence } from './evidence';
import { answerPart, passagesNear } from './sub-question';

const MOST_BRIDGES = 3;
const LEAST_CONFIDENCE = 0.25;
const PASSAGES_ON_A_NAME = 4;

/**
 * The small reader loses its way in "When did the owner of X retire?". This asks who the owner is,
 * and then when they retired. Undefined if the question has no such part, or a part has no answer.
 */
export async function readHopByHop(
  run: Run,
  question: Question,
  evidence: Evidence,
): Promise<Reading | undefined> {
  if (question.choices?.length || isYesNo(question.text) || optionsOf(question.text))
    return undefined;
  let { text } = question;
  const hops: Reading[] = [];
  for (let bridge = bridgeIn(text); bridge && hops.length < MOST_BRIDGES; bridge = bridgeIn(text)) {
    const hop = await readHop(run, bridge.question, hops.at(-1), evidence);
    const asked = contentWords(text);
    const isNew = contentWords(hop.text ?? '').some((word) => !asked.includes(word));
    if (!hop.text || !isNew || (hop.confidence ?? 0) < LEAST_CONFIDENCE) break;
    hops.push(hop);
    text = bridge.rewrite(hop.text);
  }
  if (hops.length === 0) return undefined;
  const last = await readHop(run, text, hops.at(-1), evidence);
  if (last.text === null || hops.some((hop) => hop.text === last.text)) return undefined;
  return { ...last, facts: [...new Set([...hops, last].flatMap(({ facts }) => facts))] };
}

/** Reads on from the hop before: in another passage that speaks of its answer, if there is one. */
function readHop(
  run: Run,
  text: string,
  before: Reading | undefined,
  evidence: Evidence,
): Promise<Reading> {
  const near = passagesNear(run, text, evidence);
  if (!before?.text) return answerPart(run, { text, hops: 1 }, near);
  const name = looseWords(before.text);
  const speaksOfIt = ({ facts, topic = '' }: Passage) => {
    const words = [...looseWords(topic), ...facts.flatMap(wordsOfFact)];
    return name.filter((word) => words.includes(word)).length > name.length / 2;
  };
  const isUnread = ({ facts }: Passage) => !facts.some(({ id }) => before.facts.includes(id));
  const others = searchPassages(before.text, run, PASSAGES_ON_A_NAME).filter(({ index }) =>
    near.every((known) => known.index !== index),
  );
  const namesakes = namesakesOf(before, run.corpus);
  const isSameOne = ({ facts }: Passage) => !facts.some(({ id }) => namesakes.has(id));
  const onward = [...near, ...others].filter(speaksOfIt).filter(isUnread).filter(isSameOne);
  return answerPart(run, { text, hops: 1 }, onward.length > 0 ? onward : near.filter(isSameOne));
}

/** The facts about others who bear the name that a hop found. */
function namesakesOf({ text, facts }: Reading, { entities }: Corpus): Set<string> {
  const bearers = entities.filter(({ name, named }) => named && name === text);
  const others = bearers.filter((entity) => !entity.facts.some((id) => facts.includes(id)));
  return new Set(others.length < bearers.length ? others.flatMap((entity) => entity.facts) : []);
}
