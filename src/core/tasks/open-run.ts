import type { Inspection } from '../record/record';
import type { Settings } from '../record/settings';
import type { Ports } from '../ports';
import { openScorers } from '../retrieval/scorers';
import type { Run, RunEvent } from '../run';
import type { Corpus } from '../document/corpus';

export interface RunOptions {
  /** When it aborts, the run ends as `cancelled` and keeps its work so far. */
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
}

/** A run that writes into `record`. */
export function openRun(
  record: Inspection,
  corpus: Corpus,
  settings: Settings,
  ports: Ports,
  { signal = new AbortController().signal, onEvent }: RunOptions = {},
): Run {
  const details = (record.details ??= {});
  const stages = (details.stages ??= []);
  const excluded = new Set(record.request.without);
  const note = (message: string) => {
    if (!details.notes?.includes(message)) (details.notes ??= []).push(message);
  };
  const scores = { ...ports.recordedScores };
  const { replayable, extractor, answerer, judge } = ports.reasoner;
  if (replayable) details.scores = scores;
  return {
    record,
    corpus,
    settings,
    signal,
    extractor,
    answerer,
    judge,
    ...openScorers(ports, scores, note),
    note,
    problem(message) {
      if (!record.problems.some((known) => known.message === message)) {
        record.problems.push({ message });
      }
    },
    logCall: (call) => void record.calls.push(call),
    describe: (more) => void Object.assign(details, more),
    excludes: (relation) => excluded.has(relation),
    publish(parts) {
      Object.assign(record, parts);
      onEvent?.({ type: 'parts', parts, record });
    },
    async stage(name, work) {
      signal.throwIfAborted();
      onEvent?.({ type: 'stage', name });
      const stage = { name, ms: 0 };
      stages.push(stage);
      const started = performance.now();
      try {
        return await work();
      } finally {
        stage.ms = Math.round(performance.now() - started);
      }
    },
  };
}
