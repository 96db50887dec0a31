// Statements as sentences, with a rule's variables filled in.
import {
  formOf,
  isFiller,
  isHelper,
  isNot,
  isParticiple,
  looksPlural,
  low,
  made,
  textOf,
  verbOf,
} from './reading/words';
import type { Statement, Word } from './statement';

const SINGULAR: Partial<Record<string, string>> = { be: 'is', have: 'has', do: 'does' };
const PLURAL: Partial<Record<string, string>> = { be: 'are' };

/** With no capital or full stop, to be set inside a sentence. */
export function clauseOf({ said, bound = {} }: Statement): string {
  const filled = (word: Word) => {
    const thing = bound[word.variable ?? ''];
    return thing ? made(thing.text) : word;
  };
  const subject = said.subject.map(filled);
  let predicate = said.flipped ? opposite(said.predicate) : said.predicate;
  if (said.subject.length === 1 && said.subject[0]?.variable) {
    const text = subject[0]?.text ?? '';
    predicate = agreeing(
      predicate,
      /^the \P{Lu}+$/u.test(text) && looksPlural(made(text.split(' ').at(-1) ?? '')),
    );
  }
  return textOf([...subject, ...predicate.map(filled)]);
}

export const sentenceOf = (statement: Statement): string => `${capitalised(clauseOf(statement))}.`;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function opposite(predicate: readonly Word[]): Word[] {
  const not = predicate.findIndex(isNot);
  if (not >= 0) return predicate.toSpliced(not, 1);
  const no = predicate.findIndex((word) => low(word) === 'no');
  if (no >= 0) return predicate.toSpliced(no, 1, made('some'));
  const [verb, ...rest] = predicate.filter((word) => !isFiller(word));
  if (!verb) return [];
  const owns = verbOf(verb) === 'have' && !isParticiple(rest[0]) && low(rest[0]) !== 'been';
  if (isHelper(verb) && !owns) return [verb, made('not'), ...rest];
  const helper = { base: 'do', past: 'did', present: 'does', gerund: 'is' }[formOf(verb)];
  return [made(helper), made('not'), made(verbOf(verb)), ...rest];
}

function agreeing(predicate: readonly Word[], plural: boolean): Word[] {
  const at = predicate.findIndex((word) => !isFiller(word) && !isNot(word) && word.pos !== 'ADV');
  const verb = predicate[at];
  const lemma = verbOf(verb);
  const present = /^(?:are|is)$/.test(low(verb)) || /base|present/.test(formOf(verb));
  const modal = isHelper(verb) && !Object.hasOwn(SINGULAR, lemma);
  if (!verb || !present || modal || low(verb) === 'was') return [...predicate];
  const forms = plural ? PLURAL : SINGULAR;
  const regular = plural
    ? lemma
    : `${lemma.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|sh|ch|x|o)$/, 'e')}s`;
  return predicate.with(at, made((Object.hasOwn(forms, lemma) && forms[lemma]) || regular));
}
