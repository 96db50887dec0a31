// Which of a claim's evidence the model reads. It is surest on a short passage, and slow on a long one.
import { asPassage } from '../../../core/document/context';
import type { Corpus, ParsedFact } from '../../../core/document/corpus';
import type { Claim } from '../../../core/ports/judge';

/** In characters. The model takes 512 tokens at most. */
const ROOM = { near: 450, beside: 80, wide: 1300 };
/** Once a fact this short no longer fits, the passage is full. */
const SHORT = 100;

/** The closest facts and their neighbours, which may turn their sense; or all of a short text. */
export function nearPassage(claim: Claim, corpus: Corpus): ParsedFact[] {
  const { evidence, closest = evidence } = claim;
  const core = extended([], closest, ROOM.wide, corpus);
  const isShort = evidence.reduce((sum, { text }) => sum + text.length, 0) <= ROOM.near;
  if (isShort || core.length === 0) return extended(core, evidence, ROOM.wide, corpus);
  const adjoins = ({ index, section }: ParsedFact) =>
    core.some((fact) => fact.section === section && Math.abs(fact.index - index) === 1);
  const room = Math.max(ROOM.near, asPassage(core, corpus).length + ROOM.beside);
  return extended(core, evidence.filter(adjoins), Math.min(room, ROOM.wide), corpus);
}

/** As much of the evidence as one reading takes. */
export const widePassage = ({ evidence }: Claim, corpus: Corpus): ParsedFact[] =>
  extended([], evidence, ROOM.wide, corpus);

function extended(
  start: readonly ParsedFact[],
  more: readonly ParsedFact[],
  room: number,
  corpus: Corpus,
): ParsedFact[] {
  const passage = [...start];
  for (const fact of more.filter((each) => !start.includes(each))) {
    if (passage.length === 0 || asPassage([...passage, fact], corpus).length <= room)
      passage.push(fact);
    else if (fact.text.length < SHORT) break;
  }
  return passage;
}
