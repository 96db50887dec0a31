// Every word of a claim may be in the text and still not be said of the claim's subject.
import type { Corpus } from '../../document/corpus';
import { findSubject } from '../../language/grammar';
import { DEMONSTRATIVES, lower } from '../../language/grammar/word-classes';
import type { Passage } from '../evidence/pick';
import { holds, sameTerm, wordingOf, type Term, type Wording } from '../evidence/terms';
import type { Check } from './fault';

/** A longer sentence has several subjects, and this check knows of one. */
const MOST_TERMS = 8;

function subjectOf({ tokens, terms }: Wording): Term | undefined {
  const subject = findSubject(tokens);
  // "This process" stands for something named before.
  if (DEMONSTRATIVES.has(lower(tokens[subject?.from ?? -1]))) return undefined;
  return terms.findLast(({ at, quantity }) => at === subject?.head && !quantity);
}

/** A row is about what its first cell names. */
function subjectOfFact({ fact }: Passage, corpus: Corpus): Term | undefined {
  const owner = fact.form === 'row' ? corpus.entityById.get(fact.subjectEntity ?? '') : undefined;
  return owner ? wordingOf(owner.name).terms.at(-1) : subjectOf(wordingOf(fact.resolvedText));
}

/** "Ada went to the yard", where only Ben did. */
export const checkPairing: Check = ({ claim, related, picked, premises, corpus }) => {
  const subject = subjectOf(claim);
  if (!subject || claim.terms.length > MOST_TERMS) return undefined;
  const about = [...related.map(({ wording }) => wording), ...premises].filter((wording) =>
    holds(wording, subject),
  );
  for (const term of claim.terms) {
    if (term.kind === 'verb' || about.length === 0 || about.some((wording) => holds(wording, term)))
      continue;
    const holder = picked.find(({ wording }) => holds(wording, term));
    const other = holder?.fact.kind === 'fact' ? subjectOfFact(holder, corpus) : undefined;
    // The other subject may be the claim's own under another name, or be tied to it by a fact.
    if (!holder || !other || holds(claim, other) || about.some((wording) => holds(wording, other)))
      continue;
    if (holder.fact.form !== 'row' && (other.kind === 'name') !== (subject.kind === 'name'))
      continue;
    return {
      verdict: 'unsupported',
      grade: 'possible',
      reason: `The text says "${term.word}" of "${other.word}", not of "${subject.word}".`,
      words: [term.word],
      facts: [holder.fact.id],
    };
  }
  return undefined;
};

const OPEN_CHOICE = /\b(?:either|one of)\b/i;

/** "Ada took the bus", where she took the bus or the tram. */
export const checkAlternatives: Check = ({ claim, picked }) => {
  const [main] = picked;
  if (!main || /\b(?:or|either|one of|can|may|might|could)\b/i.test(claim.text)) return undefined;
  const { text, tokens, terms } = main.wording;
  const marker = OPEN_CHOICE.exec(text)?.index ?? Infinity;
  const listed = /,| or /.test(text.slice(marker));
  const term = terms.find((given) => {
    const [before, after] = [lower(tokens[given.at - 1]), lower(tokens[given.at + 1])];
    const beforeArticle =
      tokens[given.at - 1]?.pos === 'DET' ? lower(tokens[given.at - 2]) : before;
    const offered =
      beforeArticle === 'or' ||
      after === 'or' ||
      (listed && (tokens[given.at]?.start ?? 0) > marker && (before === ',' || after === ','));
    return (
      offered &&
      !given.negation &&
      !given.condition &&
      claim.terms.some((claimed) => sameTerm(given, claimed))
    );
  });
  const isFact = main.fact.kind === 'fact' && main.fact.mood === 'assertion';
  if (!term || !isFact || /\b(?:can|such as|like|including)\b/i.test(text)) return undefined;
  return {
    verdict: 'unsupported',
    grade: 'possible',
    reason: `The text gives "${term.word}" only as one of several possibilities.`,
    words: [term.word],
    facts: [main.fact.id],
  };
};
