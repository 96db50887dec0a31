// A question or a claim, as statements to prove and what may be supposed on the way.
import { tag } from '../../language/tagger';
import { isYesNo } from '../../language/questions/form';
import { subjectLength } from '../../language/questions/inversion';
import { UNSOURCED, type Known } from './knowledge';
import { saidByName, type Names } from './names';
import { splitClauses, splitPredicates } from './reading/clauses';
import { readRule, separated } from './reading/rule';
import { halvesOf, readPlain, readSentence } from './reading/sentence';
import { thingOf } from './reading/thing';
import { isHelper, isNot, isPreposition, low, made, plainWords } from './reading/words';
import { bind, certain, type Formula, type Implication, type Thing, type Word } from './statement';

export interface Goal {
  wanted: Formula;
  /** What the question lays down, and what the names in it say. */
  given: Known[];
  /** It is itself a rule, tried on a thing that meets its conditions and nothing else. */
  general: boolean;
}

const LONGEST_SUBJECT = 8;

/** `before` is what was said just before it, which tells what "it" or "the build" is. */
export function readClaim(
  text: string,
  names: Names,
  before: readonly string[] = [],
): Goal | undefined {
  const [words, other] = halvesOf(tag(text));
  if (!words || other) return undefined;
  const { rules, formula } = readSentence(words);
  if (rules) return generalGoal(rules, names);
  const subject = formula[0]?.[0]?.said.subject ?? [];
  const referent = referentOf(subject, before, names);
  const named = referent && readSentence([...referent, ...words.slice(subject.length)]).formula;
  return particularGoal(named ?? formula, names);
}

function referentOf(subject: readonly Word[], before: readonly string[], names: Names) {
  const thing = thingOf(subject);
  const pronoun = subject.length === 1 && /^(?:it|he|she)$/.test(low(subject[0]));
  if (!pronoun && (!thing.particular || thing.key !== thing.noun || names.knows(thing)))
    return undefined;
  for (const text of before.toReversed()) {
    const earlier = splitClauses(halvesOf(tag(text))[0] ?? [])?.[0]?.subject ?? [];
    const candidate = thingOf(earlier);
    if (
      candidate.particular &&
      names.knows(candidate) &&
      (pronoun || candidate.noun === thing.noun)
    )
      return earlier;
  }
  return undefined;
}

/** `question` is one sentence: a yes/no question, or a statement to be judged. */
export function readQuestion(
  question: string,
  givens: readonly string[],
  names: Names,
): Goal | undefined {
  const statements = givens.flatMap((text) => {
    const [words = []] = halvesOf(tag(text));
    return certain(readPlain(splitClauses(words)) ?? []);
  });
  if (statements.length < givens.length) return undefined;
  const topic = statements[0]?.said.subject;
  const goal = isYesNo(question)
    ? readInverted(question, names, topic)
    : readClaim(question, names);
  const supposed = statements.map((statement) => suppose(names.resolveIn(statement)));
  return goal && { ...goal, given: [...supposed, ...goal.given] };
}

function readInverted(question: string, names: Names, topic: Word[] | undefined): Goal | undefined {
  const tokens = tag(question);
  const [opening, ...others] = plainWords(tokens);
  const helper = made(low(opening), 'AUX');
  if (!isHelper(helper) || others.length > 40) return undefined;
  // "Isn't it signed?" asks the same as "Is it signed?".
  const rest = isNot(others[0]) ? others.slice(1) : others;
  const refers = topic && /^(?:he|she|it|they)$/.test(low(rest[0]));
  const known = refers ? 1 : knownSubject(rest, names);
  const length =
    known ?? subjectLength(tokenOf(helper), rest.map(tokenOf)) ?? (rest.length === 3 ? 2 : 0);
  if (!length || length >= rest.length) return undefined;

  const subject = refers ? topic : rest.slice(0, length);
  const predicate = [helper, ...rest.slice(length)];
  if (predicate.some((word) => /^(?:if|unless|when|because)$/.test(low(word))) || !known) {
    const rules = readRule([...subject, ...predicate]);
    const particular =
      !rules ||
      (subject.length < 3 &&
        /^(?:an?|any\w+|we)$/.test(low(subject[0])) &&
        endsInKnown(rest, names));
    if (!particular) return generalGoal(rules, names);
  }
  return particularGoal(readPlain(splitPredicates(subject, predicate)), names);
}

/** In "Does the May release change the API?", only the text can tell where the subject ends. */
function knownSubject(words: readonly Word[], names: Names): number | undefined {
  for (let length = Math.min(LONGEST_SUBJECT, words.length - 1); length > 0; length--) {
    const thing = thingOf(words.slice(0, length));
    const complete =
      thingOf(words.slice(0, length - 1)).key !== thing.key && !words[length]?.text.startsWith("'");
    if (complete && thing.particular && names.knows(thing) && !/^\d+$/.test(low(words[length])))
      return length;
  }
  return undefined;
}

function endsInKnown(words: readonly Word[], names: Names): boolean {
  return words.some((word, at) => {
    const thing = isPreposition(word) ? thingOf(words.slice(at + 1)) : undefined;
    return thing?.particular && names.knows(thing);
  });
}

const tokenOf = (word: Word) => ({ ...word, lower: low(word), start: 0, end: 0 });

const suppose = (statement: Known['statement']): Known => ({
  ...UNSOURCED,
  statement,
  supposed: true,
});

function particularGoal(formula: Formula | undefined, names: Names): Goal | undefined {
  if (!formula?.length) return undefined;
  const wanted = formula.map((anyOf) => anyOf.map((statement) => names.resolveIn(statement)));
  const strangers = wanted
    .flat()
    .flatMap(({ slots }) => slots.map(({ thing }) => thing))
    .filter((thing) => thing.particular && !names.knows(thing));
  const given = strangers.map((thing) => ({ ...UNSOURCED, statement: saidByName(thing) }));
  return { wanted, given, general: false };
}

function generalGoal([read, other]: readonly Implication[], names: Names): Goal | undefined {
  if (!read || other || read.conditions.some(({ anyOf }) => anyOf.length > 1)) return undefined;
  const { conditions, conclusions, variables } = names.resolveInRule(read);
  const bound = Object.fromEntries(
    Object.entries(variables).map(([variable, text]): [string, Thing] => [
      variable,
      { key: `some ${variable}`, text, words: [], name: [], particular: true },
    ]),
  );
  return {
    wanted: conclusions.map((statement) => [bind(statement, bound)]),
    given: conditions.flatMap(({ anyOf }) =>
      anyOf.map((statement) => suppose(bind(statement, bound))),
    ),
    general: true,
  };
}

/** The statements that it asks for, one by one. */
export const partsOf = ({ wanted }: Goal): Formula => separated(wanted);
