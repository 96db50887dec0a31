// One subject and one predicate, with no "and" or "or", as a statement.
import { TIME_NOUNS, wordSet } from '../../../language/grammar/word-classes';
import { canBe } from '../../../language/tagging/wink';
import { stemsOf as oneOf } from '../../../language/words';
import { changesMeaning } from '../match';
import type { Slot, Statement, Word } from '../statement';
import { takeAmounts } from './amounts';
import { readHelpers } from './helpers';
import { thingOf } from './thing';
import {
  couldBeVerb,
  formOf,
  IS,
  isAdverb,
  isDeterminer,
  isFiller,
  isParticiple,
  isPreposition,
  isRelative,
  looksPlural,
  low,
  made,
  stemsOf,
  verbOf,
} from './words';

const HAVING = wordSet('have get receive own possess obtain');
const GIVING = wordSet('give grant assign issue award allocate');
const NEEDING = wordSet('need require');
/** With an amount they add nothing to it: "costs 5 euros" is "is 5 euros". */
const isMeasuring = oneOf(
  'come go reach rise cost total worth amount last weigh measure aged valued priced run take',
);
const PARTICLES = wordSet('off up out down back away');
const NOBODY = /^(?:no|nobody|nothing|none)$/;
/** They fill a place in the sentence and say nothing of what is in it. */
const ANYBODY = /^(?:we|us|there|(?:any|no)(?:one|body|thing)|none)$/;

interface Chunk {
  role?: string;
  words: Word[];
}

export function readStatement(subject: Word[], predicate: Word[]): Statement | undefined {
  const helpers = readHelpers(predicate);
  const { amounts, rest } = takeAmounts(predicate.slice(helpers.length));
  const words = rest.filter((word) => !isFiller(word));
  let { negated, mode } = helpers;
  const measures = (word: Word) => isMeasuring(headStems(word)[0] ?? '');
  if (amounts.length > 0 && words[0] && measures(words[0])) words.shift();

  const positive = helpers.linking && words[0] ? withoutPrefix(words[0]) : undefined;
  if (positive && !looksNominal(words)) [words[0], negated] = [positive, !negated];
  const [first] = words;
  // "Is over 12 pages" is "has over 12 pages".
  const counts =
    helpers.linking &&
    amounts[0]?.family === undefined &&
    amounts.length > 0 &&
    words.length === 1 &&
    looksPlural(first);
  if (counts) words.unshift(made('has'));
  const passive = helpers.linking && isParticiple(first);
  const ongoing = couldBeVerb(first) && formOf(first) === 'gerund';
  const verb = passive || ongoing || counts || !helpers.linking ? words.shift() : undefined;
  const { chunks, particles } = chunk(words);
  const opensBare = chunks[0]?.role === undefined || (chunks[0].role === 'how' && !amounts[0]);
  const complement = !verb && opensBare ? chunks.shift()?.words : undefined;
  const phrases = [subject, complement ?? [], ...chunks.map(({ words }) => words)];
  if (phrases.some(([opening]) => NOBODY.test(low(opening)))) negated = !negated;

  const action = actionOf(verb, passive, mode === 'must');
  if (action === 'need') mode = 'is';
  if (complement?.length === 1 && /[ai]ble$/.test(low(complement[0])) && mode === 'is')
    mode = 'may';
  const own = action ? [action] : (complement ?? (verb ? [verb] : [])).flatMap(headStems);
  const statement: Statement = {
    head: [...helpers.hedges, ...own, ...particles],
    slots: slotsOf(subject, chunks, { active: verb !== undefined && !passive, action, negated }),
    amounts,
    mode,
    negated,
    said: { subject, predicate, flipped: false },
  };
  if (statement.head.length + amounts.length + chunks.length === 0) return undefined;
  return complement && looksNominal(complement) ? withKind(statement, complement) : statement;
}

const headStems = (word: Word) =>
  /^(?:do|go)$/.test(verbOf(word)) ? [verbOf(word)] : stemsOf(word);

const looksNominal = (words: readonly Word[]) =>
  isDeterminer(words[0]) ||
  (words.length < 4 && looksPlural(words.at(-1)) && !words.some(isPreposition));

/** "Unpaid" is "not paid". */
function withoutPrefix(word: Word): Word | undefined {
  const text = /^(?:non-|un(?!der))(.{4,})$/.exec(word.text)?.[1];
  if (text === undefined) return undefined;
  const bare: Word = { ...word, text, pos: 'ADJ' };
  return word.text.startsWith('non-') || isParticiple(bare) || canBe(text, 'ADJ')
    ? bare
    : undefined;
}

/** Policies word having and needing in many ways: "gets", "is given", "must have", "requires". */
function actionOf(verb: Word | undefined, passive: boolean, obliged: boolean) {
  const lemma = verbOf(verb);
  if (NEEDING.has(lemma)) return 'need';
  if (!(passive ? GIVING : HAVING).has(lemma)) return undefined;
  return obliged ? 'need' : 'have';
}

function chunk(words: readonly Word[]): { chunks: Chunk[]; particles: string[] } {
  const chunks: Chunk[] = [];
  const particles: string[] = [];
  let open: Chunk | undefined;
  const start = (role: string | undefined, ...first: Word[]) => {
    const started = { role, words: first };
    chunks.push(started);
    return started;
  };
  for (const [at, word] of words.entries()) {
    const [text, next] = [low(word), words[at + 1]];
    const time =
      /^(?:yesterday|today|tomorrow|tonight)$/.test(text) ||
      (/^(?:this|last|next|every|each)$/.test(text) && TIME_NOUNS.has(low(next)));
    if (open?.role === 'that') open.words.push(word);
    else if (isRelative(word) && next) open = start('that');
    else if (PARTICLES.has(text) && (at === 0 || !next || isPreposition(next)))
      particles.push(text);
    else if (isPreposition(word)) open = start(text);
    else if (open?.words.length === 0) open.words.push(word);
    else if (time || (isAdverb(word) && (!next || isPreposition(next)))) open = start('how', word);
    else if (!open || isDeterminer(word)) open = start(undefined, word);
    else open.words.push(word);
  }
  return { chunks, particles };
}

interface Voice {
  active: boolean;
  action: string | undefined;
  negated: boolean;
}

function slotsOf(subject: Word[], chunks: readonly Chunk[], voice: Voice): Slot[] {
  const { active, action, negated } = voice;
  const object = active || action ? chunks.find(({ role }) => !role) : undefined;
  const roleOf = ({ role }: Chunk) => {
    // In "a receipt is required for refunds", it is refunds that need one.
    if (action && !active && !object && (role === 'for' || role === 'to')) return 'doer';
    return role === 'by' && !active && !action ? 'doer' : (role ?? 'how');
  };
  const filled = [
    { role: object ? 'doer' : active ? 'sole' : 'theme', words: subject },
    ...chunks.map((each) => ({ ...each, role: each === object ? 'theme' : roleOf(each) })),
  ];
  return filled.flatMap(({ role, words }): Slot[] => {
    const only = words.length === 1 ? low(words[0]) : '';
    if (ANYBODY.test(only) || (!negated && /^some(?:one|body|thing)$/.test(only))) return [];
    const thing = thingOf(words);
    if (thing.key === '') return words.length > 0 ? [] : [{ role: 'how', thing: stray(role) }];
    const owner = thing.owner?.variable ? thing.owner : undefined;
    const ownsIt = owner && (words === subject || subject[0]?.variable !== owner.variable);
    return [{ role, thing }, ...(ownsIt ? [{ role: 'any', thing: owner }] : [])];
  });
}

/** A preposition that ends its clause is part of the verb: "signs in". */
const stray = (text: string) => ({ key: text, text, words: [text], name: [], particular: false });

function withKind(statement: Statement, complement: readonly Word[]): Statement {
  const words = complement.filter((word) => stemsOf(word).length > 0);
  const noun = words.at(-1);
  if (!noun) return statement;
  const whole = { ...statement, kind: stemsOf(noun).at(-1) };
  const inseparable = statement.head.some(changesMeaning);
  if (words.length === 1 || statement.negated || inseparable) return whole;
  const { said } = statement;
  const qualities = words.slice(0, -1).flatMap((word) => {
    const quality = readStatement(said.subject, [IS, word]);
    return quality ? [{ ...quality, kind: undefined, said }] : [];
  });
  return { ...whole, parts: [...qualities, { ...whole, head: stemsOf(noun) }] };
}
