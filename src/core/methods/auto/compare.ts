// The reader finds each side's date, number or trait. Code compares them.
import { bestOf } from '../../lists';
import { factsById } from '../../graph/paths/describe';
import {
  type Comparison,
  comparisonIn,
  type Part,
  samenessIn,
} from '../../language/questions/comparison';
import type { Reading } from '../../ports/answerer';
import type { Question } from '../../ports/scope';
import { excerpt } from '../../retrieval/excerpt';
import { FactIndex } from '../../document/fact-index';
import type { Run } from '../../run';
import type { ParsedFact } from '../../document/corpus';
import { timeOf } from '../../language/meaning/times';
import { contentWords } from '../../language/words';
import { readQuantity } from '../quantity';
import type { Evidence } from './evidence';
import { answerPart, passagesNear } from './sub-question';

interface Side {
  value: number;
  /** Values compare only on the same scale. */
  scale: string;
  facts: string[];
}

const EVENTS_RANKED = 10;
/** A dated mention of an event is taken over a better one with no date, down to this share of its odds. */
const DATED_ODDS = 0.02;

async function readSide(
  run: Run,
  part: Part,
  by: Comparison['by'],
  evidence: Evidence,
): Promise<Side | undefined> {
  const { text: answer, facts } = await answerPart(
    run,
    part,
    passagesNear(run, part.text, evidence),
  );
  if (answer === null) return undefined;
  if (by === 'amount') {
    const quantity = answer.split(' ').map(readQuantity).find(Boolean);
    return quantity && { value: (readQuantity(answer) ?? quantity).value, scale: 'number', facts };
  }
  const time = timeOf(answer, []) ?? timeOf(`in ${answer}`, []);
  const held = factsById(facts, run.corpus).find(
    (fact) => time && fact.time?.label.includes(time.label),
  );
  const best = held?.time ?? time;
  return best && { value: best.order, scale: best.scale, facts };
}

/** The fact that tells of an event best, and the best of those that give its time. */
async function findEvent(run: Run, event: string) {
  const facts = new FactIndex(run.corpus)
    .search(event, EVENTS_RANKED)
    .filter(({ mood }) => mood === 'assertion');
  const scores = await run.ranker.rank(
    event,
    facts.map((fact) => excerpt([fact], run.corpus)),
    run.signal,
  );
  const odds = (fact: ParsedFact) => {
    const score = scores[facts.indexOf(fact)] ?? 0;
    return score / (1 - score + Number.EPSILON);
  };
  const best = bestOf(facts, odds);
  const dated = bestOf(
    facts.filter((fact) => best && fact.time && odds(fact) >= odds(best) * DATED_ODDS),
    odds,
  );
  return { best, dated };
}

async function orderEvents(run: Run, events: readonly string[]): Promise<(Side | undefined)[]> {
  const found = [];
  for (const event of events) found.push(await findEvent(run, event));
  if (found.every(({ dated }) => dated)) {
    return found.map(
      ({ dated }) =>
        dated?.time && { value: dated.time.order, scale: dated.time.scale, facts: [dated.id] },
    );
  }
  // A story with no dates tells its events in order.
  return found.map(
    ({ best }) =>
      best && { value: best.index, scale: `source ${best.span.source}`, facts: [best.id] },
  );
}

async function choose(
  run: Run,
  comparison: Comparison,
  evidence: Evidence,
): Promise<Reading | undefined> {
  const { options, parts, by, wants } = comparison;
  const sides = parts ? [] : await orderEvents(run, options);
  for (const part of parts ?? []) sides.push(await readSide(run, part, by, evidence));
  const [first, second] = sides;
  if (!first || !second || first.scale !== second.scale || first.value === second.value)
    return undefined;
  const text = first.value < second.value === (wants === 'least') ? options[0] : options[1];
  return { text, facts: [...new Set([...first.facts, ...second.facts])] };
}

async function match(
  run: Run,
  parts: readonly Part[],
  evidence: Evidence,
): Promise<Reading | undefined> {
  const sides: Reading[] = [];
  for (const part of parts)
    sides.push(await answerPart(run, part, passagesNear(run, part.text, evidence)));
  const [first, second] = sides.map(({ text }) => contentWords(text ?? ''));
  if (!first?.length || !second?.length) return undefined;
  // By their beginnings, so that "Peru" meets "Peruvian".
  const same = first.some((word) => second.some((other) => word.slice(0, 4) === other.slice(0, 4)));
  return { text: same ? 'yes' : 'no', facts: [...new Set(sides.flatMap(({ facts }) => facts))] };
}

export async function compare(
  run: Run,
  question: Question,
  evidence: Evidence,
): Promise<Reading | undefined> {
  if (question.choices?.length) return undefined;
  const comparison = comparisonIn(question.text);
  if (comparison) return choose(run, comparison, evidence);
  const sameness = samenessIn(question.text);
  return sameness && match(run, sameness, evidence);
}
