// Select some evidence; seeing only that, infer one conclusion; add it to the evidence; repeat.
import type { Chain, Step } from '../record/record';
import { parseName, plainWords } from '../graph/paths/names';
import type { Evidence } from '../ports/answerer';
import type { Question } from '../ports/scope';
import type { Method, Proposal, Run } from '../run';
import type { Corpus, ParsedFact } from '../document/corpus';
import { findSubject } from '../language/grammar/subject';
import { tag } from '../language/tagger';
import { prepareChains, select } from './chains';
import { freeText } from './chat-only';
import { attempt } from '../setbacks';
import { elect } from './vote';

/** MindMap with selection-inference: it selects chains, and conclusions join them. */
export const chainsSi: Method = async (run, question, facts) =>
  selectAndInfer(run, question, facts, await prepareChains(run, facts));

/** The baseline: it selects loose facts. */
export const si: Method = async (run, question, facts) => {
  freeText(run, 'The method si');
  return selectAndInfer(run, question, facts);
};

async function selectAndInfer(
  run: Run,
  question: Question,
  facts: readonly ParsedFact[],
  chains?: Chain[],
): Promise<Proposal> {
  const steps: Step[] = [];
  const tried: Evidence[] = [];
  const known = new Set(facts.flatMap((fact) => [fact.text, fact.resolvedText].map(plainWords)));

  const round = async (): Promise<boolean> => {
    const task = { question, facts, chains, conclusions: [...steps], tried: [...tried] };
    const selection = await run.answerer.select(task, run);
    if (!selection) return false;
    tried.push(selection);
    chains = chains?.map((chain) => (selection.chains?.includes(chain) ? select(chain) : chain));
    if (chains) run.publish({ chains });

    const conclusion = await run.answerer.infer(selection, run);
    if (!conclusion || known.has(plainWords(conclusion.text))) return false;
    known.add(plainWords(conclusion.text));
    const id = `s${steps.length + 1}`;
    const step: Step = { id, ...conclusion, verdict: 'unverified', reason: 'Not checked.' };
    steps.push(step);
    chains &&= join(chains, step, run.corpus);
    run.publish({ steps: [...steps], ...(chains && { chains }) });
    return true;
  };

  await run.stage('Selecting and inferring', async () => {
    for (let done = 0; done < run.settings.rounds; done++) {
      if (!(await attempt(run, `Inference stopped in round ${done + 1}.`, round()))) break;
    }
  });
  const reading = await run.stage('Answering', () =>
    run.answerer.answer({ question, facts, chains, conclusions: steps }, run),
  );
  return { ...elect(run, [reading]), steps };
}

/** A conclusion joins its subject's chain, which is started if there is none. */
function join(chains: readonly Chain[], step: Step, corpus: Corpus): Chain[] {
  const entity = subjectOf(step.text, corpus);
  const home = chains.find((chain) => chain.entity === entity);
  return home
    ? chains.map((chain) => (chain === home ? { ...home, steps: [...home.steps, step.id] } : chain))
    : [...chains, { entity, facts: [], steps: [step.id] }];
}

function subjectOf(sentence: string, corpus: Corpus): string | null {
  const tokens = tag(sentence);
  const phrase = findSubject(tokens);
  if (!phrase) return null;
  const words = tokens.slice(phrase.from, phrase.to).map(({ text }) => text);
  const { key } = parseName(words.join(' '));
  return corpus.entities.find(({ name }) => parseName(name).key === key)?.id ?? null;
}
