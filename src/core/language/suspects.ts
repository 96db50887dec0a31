// The parts of a claim that could be at fault, each with the claim as it reads without that part.
import { mainClause, nounPhrases } from './grammar';
import { lower } from './grammar/word-classes';
import { weightOf, type Term, type Wording } from './terms';

export interface Suspect {
  words: string;
  without: string;
}

/** One for each unbroken run of `missing` terms. Runs with a name or a number come first. */
export function suspectsIn(claim: Wording, missing: readonly Term[]): Suspect[] {
  const runs: Term[][] = [];
  claim.terms.forEach((term, at) => {
    if (!missing.includes(term)) return;
    const before = claim.terms[at - 1];
    const joins =
      before && missing.includes(before) && !claim.text.slice(before.end, term.start).includes(',');
    if (joins) runs.at(-1)?.push(term);
    else runs.push([term]);
  });
  const suspicion = (run: readonly Term[]) =>
    weightOf(run) + 2 * Number(run.some(({ kind }) => kind === 'name' || kind === 'quantity'));
  return runs
    .filter((run) => run.length < claim.terms.length)
    .sort((a, b) => suspicion(b) - suspicion(a))
    .map((run) => leftOut(claim, run));
}

function leftOut({ text, tokens }: Wording, run: readonly Term[]): Suspect {
  const [first, last] = [run[0], run.at(-1)];
  const words = text.slice(first?.start, last?.end);
  const nouns = nounPhrases(tokens);
  const { subject } = mainClause(tokens, nouns);
  // A noun takes its whole phrase with it, and a word that only describes one goes alone.
  const heads = nouns.filter(({ head }) => {
    const { start = 0 } = tokens[head] ?? {};
    return run.some((term) => term.start <= start && start < term.end);
  });
  let from = Math.min(first?.at ?? 0, heads[0]?.from ?? Infinity);
  const end = Math.max(last?.end ?? 0, tokens[(heads.at(-1)?.to ?? 0) - 1]?.end ?? 0);
  const hangs = () =>
    /^(?:ADP|CCONJ|SCONJ)$/.test(tokens[from - 1]?.pos ?? '') ||
    /^(?:,|which|who|to)$/.test(lower(tokens[from - 1]));
  const opensPhrase = heads[0]?.from === from;
  let standIn = '';
  if (opensPhrase && heads[0]?.head === subject?.head) standIn = 'someone or something';
  else if (opensPhrase && !hangs()) standIn = 'something';
  else if (heads.length > 0) while (hangs()) from--;
  const without = `${text.slice(0, tokens[from]?.start)} ${standIn} ${text.slice(end)}`;
  return {
    words,
    without: without
      .replace(/\s+/g, ' ')
      .replace(/ (?=[,.])|^[ ,]+/g, '')
      .trim(),
  };
}
