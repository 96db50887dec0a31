// A sentence as rules, or as statements about particular things.
import type { Token } from '../../../language/token';
import { certain, type Formula, type Implication, type Word } from '../statement';
import { splitClauses, type Clause } from './clauses';
import { describe, formulaOf } from './formula';
import { sectionsOf } from './conditionals';
import { findVerb } from './find-verb';
import { readRule } from './rule';
import { isGeneral } from './scope';
import {
  isCapital,
  isHelper,
  isPreposition,
  lengthOf,
  looksPlural,
  low,
  made,
  plainWords,
  trimmed,
} from './words';

/** Longer sentences are seldom read rightly, and the cost of reading grows with the square. */
const LONGEST = 60;
const CONNECTIVE =
  /^(?:however|therefore|thus|so|hence|also|but|and|then|additionally|moreover|finally|in addition|as a result)(?: ,)? /;

/** Its independent halves, without connectives or the reasons that they give. */
export function halvesOf(tokens: readonly Token[]): Word[][] {
  if (tokens.length > LONGEST) return [];
  const halves: Word[][] = [[]];
  const all = plainWords(tokens);
  for (const [at, word] of all.entries()) {
    const half = halves.at(-1) ?? [];
    if (word.text === ';' || startsAfresh(half, all.slice(at))) halves.push([]);
    else half.push(word.text === ':' ? made(',', 'PUNCT') : word);
  }
  return halves.map((half) => {
    const words = half.slice(lengthOf(CONNECTIVE, half));
    const noOne = words.findIndex(
      (_, at) => low(words[at]) === 'no' && low(words[at + 1]) === 'one',
    );
    if (noOne >= 0 && words[noOne + 2]?.pos !== 'NOUN')
      words.splice(noOne, 2, made('nobody', 'PRON'));
    const partitive = lengthOf(/^(?:(?:none|all|each|any) of|all) (?:the|our) /, words);
    if (partitive > 0) words.splice(0, partitive, made(low(words[0]) === 'none' ? 'no' : 'all'));
    const nor = low(words[0]) === 'neither' ? words.findIndex((word) => low(word) === 'nor') : -1;
    if (nor > 0 && looksPlural(words[nor - 1])) [words[0], words[nor]] = [made('no'), made('or')];
    return withoutLeadIn(words);
  });
}

/** After a label ("Rule 3: …"), or at ", and" before a subject of its own. */
function startsAfresh(lead: readonly Word[], [mark, ...rest]: readonly Word[]): boolean {
  const joins = mark?.text === ',' && /^(?:and|but)$/.test(low(rest[0]));
  if (!joins && mark?.text !== ':') return false;
  if (isPreposition(lead[0]) || sectionsOf(lead)?.length !== 1) return false;
  const [clause] = splitClauses(rest.slice(joins ? 1 : 0)) ?? [];
  if (!clause || isHelper(clause.subject[0]) || clause.subject[0]?.pos === 'VERB') return false;
  const opens = isGeneral(clause) && findVerb(lead) !== undefined;
  // A lead-in such as "Guests:" says whom the rest is for, and cannot be dropped.
  const label = !joins && (findVerb(lead) !== undefined || /^\d/.test(lead.at(-1)?.text ?? ''));
  return opens || label;
}

/** "In March, Ada left" as "Ada left in March". */
function withoutLeadIn(words: Word[]): Word[] {
  const comma = words.findIndex((word) => low(word) === ',');
  const leads = isPreposition(words[0]) && !/^(?:to|as)$/.test(low(words[0])) && comma > 0;
  if (!leads || low(words[1]) === 'order') return words;
  const [lead, rest] = [words.slice(0, comma), words.slice(comma + 1)];
  // "After a build fails, it is …" sets a condition.
  const conditional = low(lead[0]) === 'after' && findVerb(lead.slice(1), 3) !== undefined;
  return conditional ? [made('once'), ...words.slice(1)] : [...rest, ...lead];
}

export type Sentence =
  { rules: Implication[]; formula?: never } | { formula: Formula; rules?: never };

export function readSentence(words: readonly Word[]): Sentence {
  const rules = readRule(words);
  return rules ? { rules } : { formula: readPlain(splitClauses(words)) ?? [] };
}

export function readPlain(clauses: readonly Clause[] | undefined): Formula | undefined {
  if (!clauses) return undefined;
  const asides: Formula = [];
  const separate = clauses.flatMap((clause): Clause[] => {
    const { subject } = clause;
    const comma = subject.findIndex((word) => low(word) === ',');
    const and = subject.findIndex((word) => low(word) === 'and');
    const opensThing = (word: Word | undefined) => isCapital(word) || low(word) === 'the';
    if (and > 0 && comma < 0 && opensThing(subject[and + 1])) {
      const first = subject.slice(low(subject[0]) === 'both' ? 1 : 0, and);
      return [first, subject.slice(and + 1)].map((each) => ({ ...clause, subject: each }));
    }
    if (comma < 0 || !/^(?:an?|who)$/.test(low(subject[comma + 1]))) return [clause];
    // "Ada, a contractor, has left".
    const name = subject.slice(0, comma);
    const aside = describe(name, trimmed(subject.slice(comma))) ?? [];
    asides.push(...certain(aside).map((statement) => [statement]));
    return [{ ...clause, subject: name }];
  });
  const formula = formulaOf(separate);
  return formula && [...formula, ...asides];
}
