import { readable } from '../../core/checking/evidence/readable';
import { messageOf } from '../../core/errors';
import type { Reader, Scoring } from '../../core/ports/models';
import type { Claim, Judge, Judgement } from '../../core/ports/judge';
import type { Session } from '../../core/ports/session';
import { askEntailment, chanceOfYes, entailmentPrompt } from './entailment';

const TASK = 'judge';
const VERSION = 1;

export function createBuiltInJudge(reader: Reader): Judge {
  return { kind: 'built-in', judge: (claims, session) => judgeClaims(reader, claims, session) };
}

/** The reader's probability that each claim's evidence entails it. */
async function judgeClaims(
  reader: Reader,
  claims: readonly Claim[],
  session: Session,
): Promise<Judgement[]> {
  if (claims.length === 0) return [];
  const prompts = claims.map((claim) => promptFor(claim, session));
  let results: (Scoring | undefined)[] = [];
  let failure: string | undefined;
  try {
    results = await askEntailment(reader, prompts, session.signal);
  } catch (error) {
    session.signal.throwIfAborted();
    failure = messageOf(error);
  }

  return claims.map((claim, index) => {
    const result = results[index];
    const judgement = failure === undefined ? read(result, claim) : failed(failure);
    session.logCall({
      task: TASK,
      cached: false,
      details: {
        model: reader.name,
        version: VERSION,
        prompt: prompts[index],
        promptTokens: result?.promptTokens,
        ...(judgement.outcome === 'failed'
          ? { error: judgement.reason }
          : { reply: `yes: ${judgement.confidence?.toFixed(3)}` }),
      },
    });
    return judgement;
  });
}

function promptFor({ text, evidence, premises = [] }: Claim, { corpus }: Session): string {
  const topics = new Set<string>();
  const sentences = evidence.map((fact) => {
    const sentence = readable(fact, corpus);
    // A title or a key that several facts stand under is read once.
    const topic = /^[^:]{1,80}: (?=.)/.exec(sentence)?.[0] ?? '';
    const repeated = topics.has(topic) && (fact.form === 'field' || !fact.text.startsWith(topic));
    topics.add(topic);
    return repeated ? sentence.slice(topic.length) : sentence;
  });
  const premise = [...new Set([...sentences, ...premises])]
    .map((sentence) => sentence.replace(/(?<=[\p{L}\d])$/u, '.'))
    .join(' ');
  return entailmentPrompt(premise, text);
}

function read(result: Scoring | undefined, claim: Claim): Judgement {
  if (result?.truncated) return failed('The claim and its evidence are too long for the reader.');
  const confidence = chanceOfYes(result);
  if (confidence === undefined) return failed('The reader gave no usable judgement.');
  return {
    outcome: confidence >= 0.5 ? 'supported' : 'unsupported',
    facts: claim.evidence.map(({ id }) => id),
    confidence,
  };
}

const failed = (reason: string): Judgement => ({ outcome: 'failed', reason });
