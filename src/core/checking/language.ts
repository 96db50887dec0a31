import { analyse } from '../text/analyse';
import { isForeignWord } from '../text/meaning/language';
import { isKnown } from '../text/tagging/wink';
import { fold } from '../text/words';
import type { Term } from './evidence/wording';

export const isEnglish = (text: string): boolean =>
  analyse([{ name: 'claim', text }]).facts.every(({ english }) => english);

/** Among names and technical terms, one word may be all that shows a sentence's language. */
export const isForeign = ({ word, kind }: Term): boolean =>
  kind !== 'quantity' &&
  (isForeignWord(word) ||
    (/^\p{Ll}[\p{Ll}\p{M}]{3,}$/u.test(word) && /[^a-z]/.test(word) && !isKnown(fold(word))));
