import { FactIndex } from '../../retrieval/fact-index';
import { lacking, type Term, type Wording } from '../evidence/wording';
import { quoted } from '../phrases';
import type { Check } from './fault';

/** A name that the text never uses is an invention, however well the rest fits. */
export const checkNames: Check = ({ claim, related, premises, corpus }) => {
  const wordings = [...related.map(({ wording }) => wording), ...premises];
  const names = claim.terms.filter(({ kind }) => kind === 'name');
  const absent = lacking(names, wordings).filter((name) => !abbreviated(name, names, wordings));
  if (absent.length === 0) return undefined;
  const index = new FactIndex(corpus);
  const unknown = absent.filter(({ stem }) => index.frequency(stem) === 0);
  // A capital at the start of a sentence, or in a title, does not make a name.
  const invented = unknown.filter(
    ({ at }) => at > 0 && !/^[:"]$/.test(claim.tokens[at - 1]?.text ?? ''),
  );
  const words = (unknown.length > 0 ? unknown : absent).map(({ word }) => word);
  return {
    verdict: 'unsupported',
    grade: invented.length > 0 ? 'likely' : 'possible',
    reason:
      unknown.length > 0
        ? `The text never mentions ${quoted(words)}.`
        : `The text does not say this of ${quoted(words)}.`,
    words,
  };
};

const isShortForm = (word: string) =>
  /^(?:\p{Lu}\.?){2,5}$/u.test(word) || /^\p{Lu}\p{Ll}{1,3}\.?$/u.test(word);

/** "CA" for "California", "Rd" for "Road", "UN" for "United Nations", and the other way round. */
function abbreviated(name: Term, names: readonly Term[], wordings: readonly Wording[]): boolean {
  const fullName = (term: Term, among: readonly Term[]) =>
    among.filter(({ at }) => Math.abs(at - term.at) <= 3).map(({ word }) => word);
  return wordings.some(({ terms }) => {
    const given = terms.filter(({ kind }) => kind === 'name');
    return given.some(
      (other) =>
        shortens(other.word, name.word, fullName(name, names)) ||
        shortens(name.word, other.word, fullName(other, given)),
    );
  });
}

function shortens(short: string, word: string, phrase: readonly string[]): boolean {
  if (!isShortForm(short)) return false;
  const letters = short.replaceAll('.', '').toLowerCase();
  const initials = phrase.map((part) => part.charAt(0).toLowerCase()).join('');
  const full = word.toLowerCase();
  if (
    short === short.toUpperCase() &&
    initials.includes(letters) &&
    letters.includes(full.charAt(0))
  )
    return true;
  // A short name with a vowel, such as "Dan", is a name in its own right.
  const contracted =
    short === short.toUpperCase() || short.endsWith('.') || !/[aeiouy]/.test(letters);
  return (
    contracted &&
    full.length > letters.length + 1 &&
    new RegExp(`^${[...letters].join('.*')}`).test(full)
  );
}
