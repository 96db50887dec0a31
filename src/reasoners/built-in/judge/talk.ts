import type { Hearing } from './hearing';

const INFORMS = 'The speaker gives a specific fact.';
/** A sentence that carries a fact scores near 1, and a courtesy near 0. */
const MOST_INFORMATIVE = 0.2;

/** Whether a sentence that sounds like a courtesy is no more than that. */
export async function isOnlyTalk(hearing: Hearing): Promise<boolean> {
  const { entailment } = await hearing.read('judge-aside', INFORMS, [], [hearing.claim.text]);
  return entailment < MOST_INFORMATIVE;
}
