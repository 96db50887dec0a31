// Which part of a text is worth reading as rules, for one sentence. Reading is slow, so this goes
// by words alone.
import { best } from '../../lists';
import { FactIndex } from '../../document/fact-index';
import type { Corpus, ParsedFact } from '../../document/corpus';
import { contentWords } from '../../language/words';
import { EXCEPTION_REACH } from './reading/exceptions';

export const RULE_SHARE = 0.15;
const SHARED_WORDS = 0.6;
const CUE = /\b(?:if|unless|whenever|only|must|every|any|all|no)\b/i;

const MOST_RULES = 6;
const MATCHES_A_SEARCH = 12;
const RULE_AND_EXCEPTIONS = [...Array(EXCEPTION_REACH + 1).keys()];

export const isProse = ({ english, tokens, mood }: ParsedFact): boolean =>
  english && tokens.length > 1 && mood !== 'question' && mood !== 'hypothetical';

const mayBeRule = (fact: ParsedFact): boolean => fact.kind === 'rule' || CUE.test(fact.text);

type Cued = { fact: ParsedFact; words: Set<string> }[] | 'many';
const cuedFacts = new WeakMap<Corpus, Cued>();

function cuedIn(corpus: Corpus): Cued {
  const prose = corpus.facts.filter(isProse);
  if (prose.filter(({ kind }) => kind === 'rule').length >= prose.length * RULE_SHARE)
    return 'many';
  return prose.filter(mayBeRule).map((fact) => ({ fact, words: new Set(contentWords(fact.text)) }));
}

/** The likeliest rules to bear on the sentence; `many` where much of the text is rules. */
export function rulesNear(corpus: Corpus, sentence: string): ParsedFact[] | 'many' {
  const cued = cuedFacts.get(corpus) ?? cuedIn(corpus);
  cuedFacts.set(corpus, cued);
  if (cued === 'many') return cued;
  const wanted = contentWords(sentence.replace(/(?<= )[\p{Lu}\d]\S*/gu, ''));
  const least = Math.max(2, wanted.length * SHARED_WORDS);
  const shared = (words: Set<string>) => wanted.filter((word) => words.has(word)).length;
  const near = cued.filter(({ words }) => shared(words) >= least);
  return best(near, ({ words }) => shared(words) / words.size, MOST_RULES).map(({ fact }) => fact);
}

/**
 * The rules, what is worded like them or like the sentence, and then the same for the rules among
 * that. Each comes with its neighbours, which may name its subject or make an exception to it.
 */
export function passagesFor(corpus: Corpus, sentence: string, rules: ParsedFact[]): ParsedFact[] {
  const index = new FactIndex(corpus);
  const like = (text: string) => index.search(text, MATCHES_A_SEARCH);
  const names = sentence.match(/\p{Lu}\S*/gu)?.join(' ') ?? '';
  const likeRules = (some: ParsedFact[]) => some.flatMap(({ text }) => like(`${names} ${text}`));
  const first = new Set([...like(sentence), ...likeRules(rules)]);
  const further = [...first].filter((fact) => fact.kind === 'rule' && !rules.includes(fact));
  const found = [...rules, ...first, ...likeRules(further.slice(0, MOST_RULES))];
  const wanted = new Set(
    found.flatMap((fact) =>
      (mayBeRule(fact) ? RULE_AND_EXCEPTIONS : [-1, 0]).map((by) => fact.index + by),
    ),
  );
  return corpus.facts.filter(({ index }) => wanted.has(index));
}
