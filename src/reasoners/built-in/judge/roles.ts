// The model knows who does what to whom only for names that it takes for names. So where a claim
// has two of the text's names the other way round, it is asked again about Alice and Bob.
import { mainClause, nounPhrases, type NounPhrase } from '../../../core/language/grammar';
import { holds, wordingOf, type Wording } from '../../../core/language/terms';
import type { Judgement } from '../../../core/ports/judge';
import { ODDS } from './calibration';
import type { Hearing } from './hearing';

const [DOER, OTHER] = ['Alice', 'Bob'];

export async function findReversal(hearing: Hearing): Promise<Judgement | undefined> {
  const { wording, passage } = hearing;
  const roles = rolesIn(wording);
  if (!roles) return undefined;
  const { doer, other, verb } = roles;
  const tellings = passage.filter(
    ({ resolvedText: text }) =>
      text.includes(doer) && text.includes(other) && holds(wordingOf(text), verb),
  );
  const [fact] = tellings;
  if (!fact || tellings.some(({ resolvedText: text }) => text.indexOf(doer) < text.indexOf(other)))
    return undefined;

  const renamed = (text: string, first = DOER, second = OTHER) =>
    text.replaceAll(doer, first).replaceAll(other, second);
  const follows = async (claim: string) =>
    (await hearing.read('judge-part', claim, [], [renamed(fact.resolvedText)])).entailment;
  if ((await follows(renamed(wording.text))) >= 0.5) return undefined;
  if ((await follows(renamed(wording.text, OTHER, DOER))) < ODDS.sure) return undefined;
  const reason = `The text has "${doer}" and "${other}" the other way round: ${hearing.quote(fact)}`;
  return { outcome: 'contradicted', reason, words: [doer, other], facts: [fact.id] };
}

/** The subject, its verb and the noun after that, if either noun is a name. */
function rolesIn({ text, tokens, terms }: Wording) {
  const nouns = nounPhrases(tokens);
  const { subject, verb } = mainClause(tokens, nouns);
  const object = verb && nouns.find(({ from }) => from >= verb.to);
  const action = terms.find(({ at }) => at === verb?.head);
  if (!subject || !object || !action) return undefined;
  const [doer = '', other = ''] = [subject, object].map(({ from, head }: NounPhrase) =>
    text.slice(tokens[from + Number(tokens[from]?.pos === 'DET')]?.start, tokens[head]?.end),
  );
  const apart = !doer.includes(other) && !other.includes(doer);
  const named = terms.some(
    ({ kind, at }) => kind === 'name' && [subject.head, object.head].includes(at),
  );
  return apart && named ? { doer, other, verb: action } : undefined;
}
