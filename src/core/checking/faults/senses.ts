// A stem may match where the word is another: "on call" and "calls", "fall" and "fall-back".
import type { Token } from '../../language/token';
import { holds, sameTerm, type Term, type Wording } from '../evidence/terms';
import type { Check } from './fault';

/** In a longer claim, one word decides less. */
const MOST_TERMS = 5;

function differs(claimed: Term, { tokens }: Wording, given: Term, token?: Token): boolean {
  if (claimed.kind === 'verb') {
    const halves = token?.lower.split('-') ?? [];
    const others = halves.filter(
      (half) => !tokens.some(({ lower, lemma }) => half === lower || half === lemma),
    );
    return (
      halves.length > 1 &&
      given.kind !== 'verb' &&
      others.length > 0 &&
      others.length < halves.length
    );
  }
  const isIdiom = tokens[claimed.at - 1]?.pos === 'ADP' && tokens[claimed.at - 2]?.lemma === 'be';
  return claimed.kind === 'noun' && isIdiom && given.kind === 'verb';
}

export const checkSenses: Check = ({ claim, picked, premises }) => {
  if (claim.terms.length > MOST_TERMS) return undefined;
  const stray = claim.terms.find((claimed) => {
    const uses = picked.flatMap(({ wording: { terms, tokens } }) =>
      terms
        .filter((given) => sameTerm(given, claimed))
        .map((given) => differs(claimed, claim, given, tokens[given.at])),
    );
    return uses.length > 0 && uses.every(Boolean) && !premises.some((one) => holds(one, claimed));
  });
  return (
    stray && {
      verdict: 'unsupported',
      grade: 'possible',
      reason: `The text has "${stray.word}" only in another sense.`,
      words: [stray.word],
    }
  );
};
