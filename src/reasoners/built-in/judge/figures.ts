// The model is unreliable with numbers, so it only says which number of the text a claim means:
// the one that makes the claim follow when put in its place. Code then compares the two.
import type { ParsedFact } from '../../../core/document/corpus';
import { bearsOut, isYear, liesWithin, sameValue } from '../../../core/language/quantities/match';
import type { Quantity } from '../../../core/language/quantities/read';
import { countsSame, isAllowed, loosens, rivalsOf } from '../../../core/logic/figures';
import { workingFor } from '../../../core/logic/workings';
import type { Doubt, Judgement } from '../../../core/ports/judge';
import type { Entailment } from '../../../core/ports/models';
import type { Range } from '../../../core/record/range';
import { ODDS } from './calibration';
import type { Hearing } from './hearing';

const MOST_TRIED = 3;
/** Up to this many things, the model can count them itself. */
const COUNTABLE = 12;
const RELATIVE = /\b(?:before|after|by|since|until|prior to|as of) $/i;
const SETS_LIMIT = /\b(?:must|shall|should|may|can|is|are|requires?|needs?)\b/;

export interface Figures {
  /** The claim, in the text's own figures where those bear it out, and how that reads. */
  text: string;
  reading: Entailment;
  /** The verdict, if a number decides it. */
  settled?: Judgement;
  /** A number that comes from nowhere. */
  stray?: Doubt;
  working?: string;
  doubt?: Doubt;
}

/** A number of the evidence, and where it stands. */
interface Given {
  quantity: Quantity;
  phrase: string;
  fact?: ParsedFact;
}

export async function readFigures(hearing: Hearing, reading: Entailment): Promise<Figures> {
  const { wording, passage, shown, claim } = hearing;
  const given = shown.flatMap(({ text, quantities }, at) =>
    quantities.map((quantity) => ({
      quantity,
      phrase: phraseOf(quantity, text),
      fact: holderOf(quantity, passage[at], claim.evidence),
    })),
  );
  let figures: Figures = { text: wording.text, reading };
  // From the end, so that a replacement moves no number that is still to come.
  for (const claimed of wording.quantities.toReversed()) {
    figures = { ...figures, ...(await readFigure(hearing, claimed, given, figures)) };
    if (figures.settled) break;
  }
  return figures;
}

async function readFigure(
  hearing: Hearing,
  claimed: Quantity,
  given: readonly Given[],
  { text, reading }: Figures,
): Promise<Partial<Figures>> {
  const { wording, claim, passage, closest } = hearing;
  const numbers = given.map(({ quantity }) => quantity);
  const follows = reading.entailment >= ODDS.sure;
  const equals = numbers.filter((one) => sameValue(one, claimed) && bearsOut(one, claimed));
  const converted = equals.length > 0 && equals.every((one) => isConverted(one, claimed));
  // The text has this number, though perhaps for a neighbouring thing.
  const misplaced = !converted && reading.contradiction >= ODDS.sure;
  if (equals.length > 0 && (follows || !(converted || misplaced))) return {};
  const relative = RELATIVE.exec(text.slice(0, claimed.start))?.[0];
  // "After 2005" is no misquote of 2008, unless the text has a deadline of its own.
  if (relative && follows && isMoment(claimed) && !hearing.shown[0]?.text.includes(relative))
    return {};
  const isGiven = numbers.some((one) => sameValue(one, claimed) && !changes(one));
  const working = equals[0] || isGiven ? undefined : workingFor(claimed, numbers, wording.text);
  if (working && follows) return { working };

  // A model that accepts the claim as it is may accept any number there, so only a like one counts.
  const likeOnly = follows || isAllowed(claimed, numbers);
  const rivals = converted
    ? equals.slice(0, 1)
    : rivalsOf(claimed, wording, numbers).filter(
        (one) => !equals.includes(one) && (!likeOnly || isLike(one, claimed)),
      );
  const meant = await findMeant(
    hearing,
    text,
    claimed,
    rivals.flatMap((rival) => given.filter(({ quantity }) => quantity === rival)),
  );
  const own = phraseOf(claimed, wording.text);
  const words = [own];
  if (meant && !(working && changes(meant.quantity))) {
    const { quantity, phrase, fact } = meant;
    const reason = `The text says ${phrase}, not ${turnOf(claimed, quantity)}${own}${fact ? `: ${hearing.quote(fact)}` : '.'}`;
    const fault = { reason, words, facts: fact && [fact.id] };
    if (loosens(quantity, claimed) && SETS_LIMIT.test(text)) return { doubt: fault };
    const within = liesWithin(quantity, claimed);
    // What holds at the end of a range may not hold inside it, so the model must lean that way too.
    if (bearsOut(quantity, claimed) || (within && reading.entailment >= 0.5))
      return { reading: meant.reading, text: meant.text };
    return within ? {} : { settled: { outcome: 'contradicted', ...fault } };
  }
  if (working) {
    const granted = [...(claim.premises ?? []), `${working}.`];
    return { working, reading: await hearing.read('judge-figure', text, passage, granted) };
  }

  const all = [
    ...numbers,
    ...hearing.wordingsOf(claim.evidence).flatMap((each) => each.quantities),
  ];
  const alike = numbers.filter((one) => countsSame(one, claimed));
  if (isAllowed(claimed, all) || (isSmallCount(claimed) && alike.length === 0)) return {};
  const reason = `Its evidence does not give ${own}, and neither does a sum or a difference of its figures.`;
  const fault = { reason, words, facts: closest.map(({ id }) => id) };
  // With several figures of its kind, the model takes any number for their sum.
  const miscounted = claimed.kind === 'amount' && alike.length > 1;
  return miscounted || !follows ? { stray: fault } : { doubt: fault };
}

/** The first of these numbers that makes the claim follow. */
async function findMeant(
  hearing: Hearing,
  claim: string,
  claimed: Quantity,
  rivals: readonly Given[],
) {
  for (const rival of rivals.slice(0, MOST_TRIED)) {
    const { start, end } = rangeOf(claimed);
    const turn = turnOf(rival.quantity, claimed);
    const phrase = turn + rival.phrase;
    const text = claim.slice(0, start - turn.length) + phrase + claim.slice(end);
    const reading = await hearing.read('judge-figure', text);
    if (reading.entailment >= ODDS.sure) return { ...rival, phrase, text, reading };
  }
  return undefined;
}

/** The number may stand in the fact's lead-in, and then that is the one to quote. */
function holderOf(
  { text }: Quantity,
  fact: ParsedFact | undefined,
  evidence: readonly ParsedFact[],
) {
  const leadIn = fact?.frames.findLast((frame) => frame.fact && frame.text.includes(text));
  const above = evidence.find(({ id }) => id === leadIn?.fact);
  return fact?.text.includes(text) ? fact : (above ?? fact);
}

const rangeOf = (quantity: Quantity): Range =>
  quantity.kind === 'amount' ? quantity.phrase : quantity;

function phraseOf(quantity: Quantity, text: string): string {
  const { start, end } = rangeOf(quantity);
  return text.slice(start, end);
}

const changes = (quantity: Quantity) => quantity.kind === 'amount' && quantity.change !== undefined;

/** "by " or "to ", where that is what sets the two apart. */
function turnOf(one: Quantity, other: Quantity): string {
  const [own, others] = [one, other].map((each) =>
    each.kind === 'amount' ? each.change : undefined,
  );
  return own && others && own !== others ? `${own} ` : '';
}

/** A field or a cell gives a bare number, with its unit in the key. */
const isLike = (given: Quantity, claimed: Quantity) =>
  countsSame(given, claimed) ||
  bearsOut(given, claimed) ||
  (given.kind === 'amount' && !given.measure && !given.counts);

const isMoment = (quantity: Quantity) => quantity.kind !== 'amount' || isYear(quantity);

const isSmallCount = (quantity: Quantity) =>
  quantity.kind === 'amount' && !quantity.measure && quantity.value.lte(COUNTABLE);

/** The same value in another unit or on another clock, which the model may not see. */
function isConverted(given: Quantity, claimed: Quantity): boolean {
  if (given.kind === 'time') return given.text !== claimed.text;
  return given.kind === 'amount' && claimed.kind === 'amount' && !given.value.equals(claimed.value);
}
