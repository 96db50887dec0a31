import type { PartOfSpeech } from '../token';
import { MODALS } from '../grammar/word-classes';
import { interned, remembered } from './remembered';
import { dictionaryForm, isKnown } from './wink';

const FORMS: Record<string, string> = {
  be: "am is are was were been being 'm 're ai",
  have: "has had having 've",
  do: 'does did done doing',
  will: "'ll wo",
  would: "'d",
  can: 'ca',
  shall: 'sha',
};

const IRREGULAR = new Map(
  Object.entries(FORMS).flatMap(([lemma, forms]) => forms.split(' ').map((form) => [form, lemma])),
);

/** Nouns that end in "s" and are not the plural of a shorter word. */
const NOT_PLURAL = /(?:ss|us|is|^news|^series|^species|^gas|^lens|^data|^media)$/;

function withoutEnding(word: string, pos: 'NOUN' | 'VERB'): string {
  if (MODALS.has(word) || (pos === 'NOUN' && NOT_PLURAL.test(word))) return word;
  const lemma = dictionaryForm(word, pos);
  if (lemma !== word || NOT_PLURAL.test(word) || word.length < 4) return lemma;
  if (pos === 'NOUN' && isKnown(word) && !isKnown(word.slice(0, -1))) return word;
  return word.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|s$/, '');
}

const nounLemma = remembered((word) => interned(withoutEnding(word, 'NOUN')));
const verbLemma = remembered((word) =>
  interned(IRREGULAR.get(word) ?? withoutEnding(word, 'VERB')),
);

/** The dictionary form of a lower-case word. */
export function lemmaOf(word: string, pos: PartOfSpeech): string {
  if (word === "'s") return pos === 'AUX' ? 'be' : word;
  if (word === "n't") return 'not';
  if (pos === 'AUX' || pos === 'VERB') return verbLemma(word);
  return pos === 'NOUN' ? nounLemma(word) : word;
}
