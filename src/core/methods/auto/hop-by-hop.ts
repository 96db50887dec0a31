import { bridgeIn } from '../../questions/bridge';
import { isYesNo, optionsOf } from '../../questions/form';
import type { Question, Reading } from '../../reasoner';
import type { Run } from '../../run';
import { contentWords } from '../../text/words';
import type { Evidence } from './evidence';
import { answerPart } from './sub-question';

const MOST_BRIDGES = 3;
const LEAST_CONFIDENCE = 0.25;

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
    const hop = await answerPart(run, { text: bridge.question, hops: 1 }, evidence);
    const asked = contentWords(text);
    const isNew = contentWords(hop.text ?? '').some((word) => !asked.includes(word));
    if (!hop.text || !isNew || (hop.confidence ?? 0) < LEAST_CONFIDENCE) break;
    hops.push(hop);
    text = bridge.rewrite(hop.text);
  }
  if (hops.length === 0) return undefined;
  const last = await answerPart(run, { text, hops: 2 }, evidence);
  if (last.text === null || hops.some((hop) => hop.text === last.text)) return undefined;
  return { ...last, facts: [...new Set([...hops, last].flatMap(({ facts }) => facts))] };
}
