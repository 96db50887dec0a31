// A claim may be no more certain, and no more sweeping, than its evidence.
import type { ParsedFact } from '../../document/corpus';
import { verbGroups } from '../../language/grammar';
import { lower, wordSet } from '../../language/grammar/word-classes';
import { sameTerm, sharedWith, wordingOf, type Term, type Wording } from '../evidence/terms';
import type { Case, Check } from './fault';

/** Ways to say something without vouching for it. */
const CAUTIOUS = wordSet(`can may might could should would possible possibly potential perhaps
  probably likely chance risk suggest recommend advise need must plan hope want intend intention aim
  expect propose proposal believe think suspect allege claim accuse seem appear try attempt if wish`);
const UNIVERSAL = wordSet(
  'all every everyone everybody everything always any anyone anything each whenever entire entirely',
);
const EMPHATIC = wordSet('definitely certainly undoubtedly guaranteed');
const PARTIAL = wordSet(
  'some most many several few often sometimes usually only except rarely occasionally typically',
);

const has = ({ tokens }: Wording, words: ReadonlySet<string>) =>
  tokens.find((token) => words.has(token.lemma) || words.has(lower(token)));

/** The first term that each "may", "not" or "if" governs. */
export function headsUnder(wording: Wording, scope: 'hedge' | 'negation' | 'condition'): Term[] {
  return wording.terms.filter((term, at) => {
    const previous = wording.terms[at - 1];
    return (
      term[scope] !== undefined &&
      (previous?.[scope] !== term[scope] || previous?.clause !== term.clause)
    );
  });
}

/** Whether something else, as close to the claim, gives the term without that scope. */
export function givenOutright(
  term: Term,
  scope: 'hedge' | 'negation',
  closest: Wording,
  subject: Case,
): boolean {
  const { claim, related, premises } = subject;
  const closeness = (wording: Wording) => sharedWith(claim.terms, wording).length;
  const others = related
    .filter(({ fact }) => fact.mood === 'assertion')
    .map(({ wording }) => wording);
  return [...others, ...premises].some(
    (wording) =>
      closeness(wording) >= closeness(closest) &&
      wording.terms.some((given) => sameTerm(given, term) && !given[scope]),
  );
}

export const isCautious = (claim: Wording): boolean =>
  has(claim, CAUTIOUS) !== undefined || claim.terms.some(({ hedge }) => hedge);

export const checkHedges: Check = (subject) => {
  const { claim, picked } = subject;
  if (isCautious(claim) || claim.tokens[0]?.pos === 'VERB') return undefined;
  for (const { fact, wording } of picked) {
    const own = wordingOf(fact.resolvedText);
    const shared = sharedWith(claim.terms, own);
    const unreal = fact.mood === 'wish' || fact.mood === 'hypothetical';
    // In a story, "would" is only the future seen from the past.
    const head = headsUnder(own, 'hedge').find(
      (term) =>
        (unreal || term.hedge !== 'would') && shared.some((claimed) => sameTerm(term, claimed)),
    );
    const term =
      head ??
      (unreal && fact === picked[0]?.fact ? shared.find(({ kind }) => kind === 'verb') : undefined);
    if (!term || shared.length < 2 || givenOutright(term, 'hedge', wording, subject)) continue;
    const reason = head
      ? `The text only says "${own.text.slice(hedgeStart(own, head), own.tokens[head.at]?.end)}", and the step states it as a fact.`
      : `The text only ${fact.mood === 'wish' ? 'wishes for' : 'supposes'} this, and the step states it as a fact.`;
    const words = shared.filter((claimed) => sameTerm(term, claimed)).map(({ word }) => word);
    return {
      verdict: 'unsupported',
      grade: fact === picked[0]?.fact && head ? 'sure' : 'likely',
      reason,
      words,
      facts: [fact.id],
    };
  }
  return undefined;
};

const hedgeStart = ({ tokens }: Wording, head: Term) =>
  tokens.findLast((token, at) => at < head.at && lower(token) === head.hedge)?.start;

const TASK_CELL =
  /(?:^|; )(?:\w+ )?(?:action(?: item)?|task|to-?do|step|follow-?up|recommendation)s?: (\w+)/i;
const DONE_CELL = /: (?:done|completed?|closed|finished|yes|[✅✓✔☑])(?:;|$)/iu;

/** The verb of an instruction, or of a task in a table that does not mark it as done. */
function orderedIn({ mood, form, text, tokens }: ParsedFact): string | undefined {
  if (mood === 'instruction') return tokens.find(({ pos }) => pos === 'VERB')?.lemma;
  return form === 'row' && !DONE_CELL.test(text)
    ? TASK_CELL.exec(text)?.[1]?.toLowerCase()
    : undefined;
}

/** A to-do item or a recipe's step does not say that anybody did it. */
export const checkInstructions: Check = (subject) => {
  const { claim, picked } = subject;
  const [main] = picked;
  const done = verbGroups(claim.tokens).filter(
    ({ finite, past, passive, modal }) => finite && !modal && (past || passive),
  );
  const verb = main && orderedIn(main.fact);
  const others = subject.related.filter(({ fact }) => fact !== main?.fact);
  const term = claim.terms.find(
    ({ at }) => done.some(({ head }) => head === at) && claim.tokens[at]?.lemma === verb,
  );
  if (
    !main ||
    !term ||
    term.condition ||
    givenOutright(term, 'hedge', main.wording, { ...subject, related: others })
  )
    return undefined;
  const reason = 'The text only says to do this, not that it was done.';
  return {
    verdict: 'unsupported',
    grade: 'likely',
    reason,
    words: [term.word],
    facts: [main.fact.id],
  };
};

/** "Will sail" is not "sailed". A later report may rightly say so, so it is only not passed. */
export const checkPromises: Check = ({ claim, picked, related }) => {
  const [main] = picked;
  if (!main) return undefined;
  const uses = ({ tokens }: Wording, lemma: string) =>
    verbGroups(tokens)
      .filter(({ head }) => tokens[head]?.lemma === lemma)
      .map(({ from }) => tokens[from]?.lemma === 'will');
  const done = verbGroups(claim.tokens)
    .filter(({ finite, past, modal }) => finite && past && !modal)
    .flatMap(({ head }) => claim.tokens[head] ?? [])
    .find(
      ({ lemma, pos }) =>
        pos === 'VERB' &&
        uses(main.wording, lemma).length > 0 &&
        related.every(({ wording }) => uses(wording, lemma).every(Boolean)),
    );
  return (
    done && {
      verdict: 'unsupported',
      grade: 'possible',
      reason: 'The text says that this will happen, not that it has.',
      words: [done.text],
      facts: [main.fact.id],
    }
  );
};

export const checkReach: Check = ({ claim, picked, premises }) => {
  const word = has(claim, UNIVERSAL) ?? has(claim, EMPHATIC);
  const [main] = picked;
  if (!word || !main) return undefined;
  const at = claim.tokens.indexOf(word);
  const governed = claim.terms.find((term) => term.at > at);
  // "Each" only distributes, and "not any" is a denial.
  if (word.lemma === 'each' || governed?.negation) return undefined;
  const given = [...picked.map(({ wording }) => wording), ...premises];
  const limit = has(main.wording, PARTIAL);
  const excepts = limit?.lemma === 'except' && !has(claim, PARTIAL);
  if (
    !excepts &&
    (main.fact.kind === 'rule' ||
      given.some((wording) => has(wording, EMPHATIC.has(lower(word)) ? EMPHATIC : UNIVERSAL)))
  )
    return undefined;
  return {
    verdict: 'unsupported',
    grade: limit ? 'likely' : 'possible',
    reason: limit
      ? `The text says "${limit.text}", and the step says "${word.text}".`
      : `The text does not go as far as "${word.text}".`,
    words: [word.text],
    facts: [main.fact.id],
  };
};
