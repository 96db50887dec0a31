// Sentences that no rule's wording fits. Only these can be a condition in other words: a sentence
// that meets one condition word for word is not also a paraphrase of another.
import type { Known } from './knowledge';
import { covers } from './match';
import type { Rulebook } from './rulebook';
import { isBare, statementsOf, wordsOf, type Statement, type Thing } from './statement';

const NO_KINDS = () => [];

export const thingsOf = ({ slots }: Statement): Thing[] =>
  slots.map(({ thing }) => thing).filter(({ particular, variable }) => particular && !variable);

/** What it says, without the names of the things that it says it of. */
export function predicateWords(statement: Statement): string[] {
  const [subject] = thingsOf(statement);
  const slots = statement.slots.filter(({ thing }) => thing !== subject);
  return wordsOf({ ...statement, slots }).filter((word) => word !== 'have');
}

export function sharesWord(one: Statement, other: Statement): boolean {
  const words = predicateWords(one);
  return predicateWords(other).some((word) => words.includes(word));
}

const vocabularies = new WeakMap<Rulebook, Map<string, Statement[]>>();

/** The rules' conditions and conclusions that have this word in their verb or complement. */
function patternsWith(rulebook: Rulebook, word = ''): Statement[] {
  let byWord = vocabularies.get(rulebook);
  if (!byWord) {
    const patterns = rulebook.rules.flatMap(statementsOf);
    byWord = new Map();
    for (const pattern of patterns) {
      const key = pattern.head.at(-1) ?? '';
      if (!byWord.get(key)?.push(pattern)) byWord.set(key, [pattern]);
    }
    vocabularies.set(rulebook, byWord);
  }
  return byWord.get(word) ?? [];
}

/** Whether some rule has these words, of whatever things. */
export function isWordedByRule(statement: Statement, rulebook: Rulebook): boolean {
  const [word] = statement.head;
  if (isBare(statement) && word !== 'have') return patternsWith(rulebook, word).length > 0;
  return [...statement.head, ''].some((key) =>
    patternsWith(rulebook, key).some((pattern) => covers(statement, pattern, NO_KINDS)),
  );
}

/** Whether the text has this verb or complement itself, and so would not need another word for it. */
export const isInOwnWords = (wanted: Statement, rulebook: Rulebook): boolean =>
  isWordedByRule(wanted, rulebook) ||
  rulebook.stated.some(({ statement }) => statement.head.join() === wanted.head.join());

/** What the text states, in words that no rule uses, about the things in `statement`. */
export function looseFacts(statement: Statement, rulebook: Rulebook): Known[] {
  const [subject] = thingsOf(statement);
  const known = subject ? rulebook.knowledge.about(subject.key) : [];
  return known.filter(
    (each) => !each.rule && each.facts.length > 0 && !isWordedByRule(each.statement, rulebook),
  );
}
