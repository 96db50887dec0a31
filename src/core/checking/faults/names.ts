import { FactIndex } from '../../document/fact-index';
import { isColumnTitle, lacking } from '../evidence/terms';
import { quoted } from '../phrases';
import type { Check } from './fault';

/** A name that the text never uses is an invention, however well the rest fits. */
export const checkNames: Check = ({ claim, related, premises, corpus }) => {
  const wordings = [...related.map(({ wording }) => wording), ...premises];
  const names = claim.terms.filter(({ kind, at }) => kind === 'name' && !isColumnTitle(claim, at));
  const absent = lacking(names, wordings);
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
