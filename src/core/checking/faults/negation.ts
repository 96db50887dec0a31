import { sameTerm, sharedWith, wordingOf, type Term, type Wording } from '../evidence/terms';
import { givenOutright, headsUnder } from './certainty';
import type { Check } from './fault';

/** Words that deny without a "not". */
const IMPLIED_DENIAL =
  /\b(?:un\w{4,}|impossible|\w{3,}less|\w+-free|only|few|little|hardly|scarcely|rarely|false|null|(?:refus|reject|den[iy]|declin|fail|prevent|avoid|stop|miss|absen|forb[ia]d|prohibit|exclud|ban)\w*)\b/i;

const denies = ({ terms, tokens }: Wording) =>
  terms.some(({ negation }) => negation) ||
  tokens.some(({ lemma }) => lemma === 'not' || lemma === 'no');

/** From the denial that governs `head` to `last`. */
function excerpt({ text, tokens }: Wording, head: Term, last = head): string {
  const denial = tokens.findLastIndex(
    (token, at) =>
      at < head.at && [token.lemma, token.text.toLowerCase()].includes(head.negation ?? ''),
  );
  const start = tokens[tokens[denial]?.text === "n't" ? denial - 1 : denial]?.start;
  return text.slice(start ?? tokens[head.at]?.start, tokens[last.at]?.end);
}

export const checkNegation: Check = (subject) => {
  const { claim, picked, premises } = subject;
  const [main] = picked;
  if (!main || main.fact.form === 'field') return undefined;
  const own = wordingOf(main.fact.resolvedText);
  const shared = sharedWith(claim.terms, own);
  const facts = [main.fact.id];

  if (!denies(claim)) {
    if (IMPLIED_DENIAL.test(claim.text)) return undefined;
    for (const head of headsUnder(own, 'negation')) {
      // "No cargo boats sank" denies its verb, whatever a claim calls the boats.
      const verb =
        head.negation === 'no' && head.at === 1
          ? own.terms.find(({ kind, clause }) => kind === 'verb' && clause === head.clause)
          : undefined;
      const direct = shared.find((term) => sameTerm(head, term));
      const claimed = direct ?? shared.find((term) => verb && sameTerm(verb, term));
      const inClause = own.terms.filter(
        (term) => term.clause === head.clause && shared.some((other) => sameTerm(term, other)),
      );
      if (
        !claimed ||
        head.condition ||
        inClause.length < 2 ||
        givenOutright(claimed, 'negation', main.wording, subject)
      )
        continue;
      return {
        verdict: 'contradicted',
        grade: direct ? 'likely' : 'possible',
        reason: `The text says "${excerpt(own, head, verb)}".`,
        words: [claimed.word],
        facts,
      };
    }
    return undefined;
  }

  const given = [...picked.map(({ wording }) => wording), ...premises];
  const [head] = headsUnder(claim, 'negation');
  if (!head || head.condition || given.some(denies)) return undefined;
  const words = [excerpt(claim, head)];
  const affirmed = shared.includes(head) && shared.length >= claim.terms.length * 0.75;
  if (affirmed && !IMPLIED_DENIAL.test(own.text)) {
    return {
      verdict: 'contradicted',
      grade: 'likely',
      reason: `The text says this without the "${head.negation}".`,
      words,
      facts,
    };
  }
  if (given.some(({ text }) => IMPLIED_DENIAL.test(text))) return undefined;
  return {
    verdict: 'unsupported',
    grade: 'possible',
    reason: 'The text does not deny this, and silence is no proof.',
    words,
  };
};
