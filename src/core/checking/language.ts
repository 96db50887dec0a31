import { isForeignWord } from '../language/meaning/english';
import { isKnown } from '../language/tagging/wink';
import { fold } from '../language/words';
import type { Term } from './evidence/terms';

/** Among names and technical terms, one word may be all that shows a sentence's language. */
export const isForeign = ({ word, kind }: Term): boolean =>
  kind !== 'quantity' &&
  (isForeignWord(word) ||
    (/^\p{Ll}[\p{Ll}\p{M}]{3,}$/u.test(word) && /[^a-z]/.test(word) && !isKnown(fold(word))));
