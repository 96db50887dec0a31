// The model does not compare dates, so it only confirms each event, and code puts them in order.
import type { ParsedFact } from '../../../core/document/corpus';
import { distinct, sharedWith, wordingOf } from '../../../core/language/terms';
import { compareTimes, orderIn } from '../../../core/logic/order';
import type { Judgement } from '../../../core/ports/judge';
import { ODDS } from './calibration';
import type { Hearing } from './hearing';

export async function judgeOrder(hearing: Hearing): Promise<Judgement | undefined> {
  const order = orderIn(hearing.wording);
  if (!order) return undefined;
  const [firsts = [], seconds = []] = order.events.map((event) => datedMentions(event, hearing));
  const signs = firsts.flatMap((one) =>
    seconds.map((other) => Math.sign(compareTimes(one, other) ?? 0)),
  );
  const [[first], [second], [sign]] = [firsts, seconds, signs];
  // An event that happened twice may be both before and after the other.
  if (!first || !second || !sign || signs.some((each) => each !== sign)) return undefined;
  if (sign < 0 && !order.whole) return undefined;
  for (const [at, fact] of [first, second].entries()) {
    const { entailment } = await hearing.read('judge-part', order.events[at] ?? '', [fact], []);
    if (entailment < ODDS.sure) return undefined;
  }
  const facts = [first.id, second.id];
  const working = `${first.time?.label} is ${sign < 0 ? 'before' : 'after'} ${second.time?.label}`;
  if (sign < 0) return { outcome: 'supported', facts, working };
  const reason = `The order is the other way round, since ${working}: ${hearing.quote(second, first)}`;
  return { outcome: 'contradicted', facts, reason, words: [order.word] };
}

/** The facts with a time that have the most of an event's words. */
function datedMentions(event: string, { claim }: Hearing): ParsedFact[] {
  const terms = distinct(wordingOf(event).terms);
  const dated = claim.evidence.filter(({ time }) => time);
  const overlaps = dated.map(
    ({ resolvedText }) => sharedWith(terms, wordingOf(resolvedText)).length,
  );
  const most = Math.max(1, ...overlaps);
  return dated.filter((_, at) => overlaps[at] === most);
}
