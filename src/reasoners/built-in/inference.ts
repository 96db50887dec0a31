// Selection and inference on the built-in models: the ranker selects, and the reader concludes.
import { factsById } from '../../core/paths/wording';
import type { Reader } from '../../core/ports';
import type { Conclusion, Evidence, SelectionTask, Session } from '../../core/reasoner';
import { respell } from './answering/spelling';
import { judgeClaims } from './judge';
import { mostRelevant, selectChains } from './select-chains';

const TASK = 'infer';
const VERSION = 1;
const LONGEST_CONCLUSION = 32;

export async function select(task: SelectionTask, session: Session): Promise<Evidence | undefined> {
  const { chains = [], conclusions = [], question } = task;
  const order = await selectChains(chains, question, session);
  const rules = task.facts.filter(({ kind }) => kind === 'rule');
  const needed = order.flatMap((index) => chains[index] ?? []);
  if (rules.length === 0)
    return task.tried.length === 0 ? { chains: needed, facts: [] } : undefined;
  for (const chain of needed) {
    const tried = task.tried.filter((past) => past.chains?.[0]?.entity === chain.entity);
    const untried = rules.filter((rule) => !tried.some(({ facts }) => facts.includes(rule)));
    if (untried.length === 0) continue;
    const facts = factsById(chain.facts, session.corpus);
    const own = conclusions.filter(({ id }) => chain.steps.includes(id));
    const query = [...facts, ...own, question].map(({ text }) => text).join(' ');
    const rule = (await mostRelevant(untried, query, session)).slice(0, 1);
    return { chains: [chain], facts: [...facts, ...rule], conclusions: own };
  }
  return undefined;
}

/**
 * The reader completes a "Therefore", and must then agree that its own conclusion follows. With no
 * rule to apply it only copies or invents, so then it is not asked.
 */
export async function infer(
  reader: Reader,
  { facts, conclusions = [] }: Evidence,
  session: Session,
): Promise<Conclusion | undefined> {
  if (!facts.some(({ kind }) => kind === 'rule')) return undefined;
  const premises = conclusions.map(({ text }) => text);
  const wording = (isRule: boolean) =>
    facts.filter(({ kind }) => (kind === 'rule') === isRule).map((fact) => fact.resolvedText);
  const prompt = [...wording(false), ...premises, ...wording(true), 'Therefore,'].join(' ');
  const [result] = await reader.generate([prompt], LONGEST_CONCLUSION, session.signal);
  const { promptTokens, text: reply = '' } = result ?? {};
  session.logCall({
    task: TASK,
    cached: false,
    details: { model: reader.name, version: VERSION, prompt, promptTokens, reply },
  });
  const text = respell(reply, prompt);
  if (!text || !result?.finished || result.truncated) return undefined;

  const [judgement] = await judgeClaims(reader, [{ text, evidence: facts, premises }], session);
  if (judgement?.outcome !== 'supported') return undefined;
  return { text, facts: judgement.facts, steps: conclusions.map(({ id }) => id) };
}
