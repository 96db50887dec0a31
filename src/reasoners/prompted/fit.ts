// Long text is narrowed or split to fit the window, and the record says what was seen.
import type { Chain } from '../../core/record/record';
import type { Example } from '../../core/record/settings';
import { best } from '../../core/lists';
import type { Subgraph } from '../../core/ports/scope';
import { overlapRanker } from '../../core/retrieval/overlap';
import { inSection } from '../../core/document/context';
import type { ParsedFact } from '../../core/document/corpus';
import { estimateTokens } from '../../core/ports/transcript';
import { textLines, tripleLines } from './blocks';
import { escapeData } from './markup';
import type { Room, Runner } from './runner';
import type { Task } from './task';

/** The parts of a task's input that can give way. */
export interface Material {
  facts: readonly ParsedFact[];
  chains?: readonly Chain[];
  subgraph?: Subgraph;
  examples?: readonly Example[];
  path?: { facts: readonly ParsedFact[] };
}

/** Fewer than `estimateTokens` allows, since each line and heading costs a little more. */
export const CHARACTERS_PER_TOKEN = 3;

export const tokensOf = (line: string): number => estimateTokens(escapeData(line)) + 2;

/** A part leaves room for what is found in it, and is no longer than one reply can describe. */
export const partTokens = (room: Room): number =>
  Math.floor(Math.min(0.6 * room.prompt, 3 * Math.max(room.reply, 1024)));

/** Consecutive items, each batch within `budget` unless one item alone is over it. */
export function batches<T>(items: readonly T[], cost: (item: T) => number, budget: number): T[][] {
  const all: T[][] = [];
  let left = -Infinity;
  for (const item of items) {
    const size = cost(item);
    if (size > left) {
      all.push([]);
      left = budget;
    }
    all.at(-1)?.push(item);
    left -= size;
  }
  return all;
}

/** The whole text, in parts that each fit a prompt. */
export function split(runner: Runner, facts: readonly ParsedFact[]): ParsedFact[][] {
  const budget = partTokens(runner.room);
  const pieces = facts.flatMap((fact) => slice(fact, budget));
  const starts = new Set(pieces.filter((fact, at) => pieces[at - 1]?.section !== fact.section));
  const cost = (fact: ParsedFact) =>
    tokensOf(starts.has(fact) ? textLines([fact]).join(' ') : inSection(fact));
  return batches(pieces, cost, budget);
}

/** The input as it is if it fits; else with fewer demonstrations, then only what is most relevant. */
export async function fit<Input extends Material, Reply>(
  runner: Runner,
  task: Task<Input, Reply>,
  whole: Input,
  query: string,
): Promise<Input> {
  if (runner.spare(task, whole) >= 0) return whole;
  const input = fewerExamples(runner, task, whole);
  if (runner.spare(task, input) >= 0) return input;

  const top = await narrowing(input, query, runner.room);
  const fits = (count: number) => runner.spare(task, top(count)) >= 0;
  // Each item costs a token or more, which bounds the search whatever the text's length.
  let [count, tooMany] = [1, runner.room.prompt];
  while (tooMany - count > 1) {
    const middle = (count + tooMany) >> 1;
    if (fits(middle)) count = middle;
    else tooMany = middle;
  }
  const narrowed = top(count);
  runner.session.note(`To fit the model's window, "${task.name}" saw ${seen(narrowed, input)}.`);
  return narrowed;
}

/** "f1–f4, f9" */
export function listFacts(facts: readonly ParsedFact[]): string {
  const runs: [ParsedFact, ParsedFact][] = [];
  for (const fact of facts.toSorted((a, b) => a.index - b.index)) {
    const last = runs.at(-1);
    if (last && fact.index <= last[1].index + 1) last[1] = fact;
    else runs.push([fact, fact]);
  }
  return runs.map(([a, b]) => (a.id === b.id ? a.id : `${a.id}–${b.id}`)).join(', ');
}

function fewerExamples<Input extends Material, Reply>(
  runner: Runner,
  task: Task<Input, Reply>,
  input: Input,
): Input {
  const all = input.examples ?? [];
  const cost = (count: number) =>
    runner.spare(task, { ...input, facts: [], examples: [] }) -
    runner.spare(task, { ...input, facts: [], examples: all.slice(0, count) });
  let count = all.length;
  while (count > 0 && cost(count) > runner.room.prompt / 3) count--;
  if (count === all.length) return input;
  runner.session.note(
    `To fit the model's window, "${task.name}" had ${count} of ${all.length} demonstrations.`,
  );
  return { ...input, examples: all.slice(0, count) };
}

/** Gives the input with only its `count` most relevant facts, relations and entities. */
async function narrowing<Input extends Material>(input: Input, query: string, room: Room) {
  const { chains, subgraph, path } = input;
  const onPath = new Set(path?.facts.map(({ id }) => id));
  const pieces = input.facts.flatMap((fact) => slice(fact, room.prompt / 4));
  const topPieces = await ranking(
    pieces,
    pieces.map((piece) => `${piece.headings.at(-1) ?? ''} ${inSection(piece)}`),
    query,
    ({ id }) => onPath.has(id),
  );
  const kept = subgraph?.relations.filter((relation) => relation.kept) ?? [];
  const topRelations = await ranking(kept, subgraph ? tripleLines(kept, subgraph) : [], query);
  const entities = subgraph?.entities ?? [];
  const names = entities.map(({ name }) => name);
  const topEntities = await ranking(entities, names, query);

  return (count: number): Input => {
    const facts = rejoin(topPieces(count));
    const ids = new Set(facts.map(({ id }) => id));
    const relations = topRelations(count);
    const named = new Set([
      ...topEntities(count).map(({ id }) => id),
      ...relations.flatMap(({ from, to }) => [from, to]),
    ]);
    const inView = (chain: Chain) =>
      chain.steps.length > 0 || chain.facts.some((id) => ids.has(id));
    return {
      ...input,
      facts,
      ...(chains && { chains: chains.filter(inView) }),
      ...(subgraph && {
        subgraph: { entities: entities.filter(({ id }) => named.has(id)), relations },
      }),
    };
  };
}

/** Gives the items nearest the query, in their own order. */
async function ranking<T>(
  items: readonly T[],
  texts: readonly string[],
  query: string,
  first: (item: T) => boolean = () => false,
): Promise<(count: number) => T[]> {
  const scores = await overlapRanker.rank(query, texts);
  const entries = items.map((item, at) => ({ item, at }));
  const ranked = best(entries, ({ item, at }) => (first(item) ? 2 : (scores[at] ?? 0)), Infinity);
  return (count) =>
    ranked
      .slice(0, count)
      .sort((a, b) => a.at - b.at)
      .map(({ item }) => item);
}

/** A fact longer than `budget` goes in pieces, each of which keeps its id. */
function slice(fact: ParsedFact, budget: number): ParsedFact[] {
  if (tokensOf(inSection(fact)) <= budget) return [fact];
  const words = fact.resolvedText.match(/\S{1,40}\s*/gu) ?? [];
  const frames = fact.frames.filter(({ text }) => tokensOf(text) <= budget / 10);
  const cost = (word: string) => estimateTokens(escapeData(word));
  return batches(words, cost, Math.max(40, 0.8 * budget)).map((batch) => {
    const text = batch.join('').trim();
    return { ...fact, text, resolvedText: text, statement: undefined, frames };
  });
}

function rejoin(pieces: readonly ParsedFact[]): ParsedFact[] {
  const facts = new Map<string, ParsedFact>();
  for (const piece of pieces) {
    const earlier = facts.get(piece.id);
    const text = `${earlier?.text} … ${piece.text}`;
    facts.set(piece.id, earlier ? { ...piece, text, resolvedText: text } : piece);
  }
  return [...facts.values()];
}

function seen(part: Material, whole: Material): string {
  const originals = new Set(whole.facts);
  const cut = part.facts.filter((fact) => !originals.has(fact));
  const kept = ({ subgraph }: Material) => subgraph?.relations.filter((r) => r.kept).length ?? 0;
  return [
    `${part.facts.length} of ${whole.facts.length} facts (${listFacts(part.facts)})`,
    cut.length > 0 && `only part of ${listFacts(cut)}`,
    kept(part) < kept(whole) && `${kept(part)} of ${kept(whole)} relations`,
  ]
    .filter(Boolean)
    .join(', and ');
}
