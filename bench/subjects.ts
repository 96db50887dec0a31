// How often the main subject is found, on treebanks annotated by Universal Dependencies.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findSubject } from '../src/core/text/grammar';
import { tag } from '../src/core/text/tagger';

const TREEBANKS = { 'English-EWT': 'ud_ewt/en_ewt.conllu', GUM: 'ud_gum/en_gum.conllu' };

export interface SubjectScore {
  treebank: string;
  /** Those whose root has a nominal subject. */
  sentences: number;
  /** The share in which the predicted span holds that subject's head. */
  found: number;
  /** In tokens. Longer spans would find more heads and be of less use. */
  meanLength: number;
}

/** A sentence's text, and the offset in it of the head of its root's subject. */
function readSentence(block: string): { text: string; head: number } | undefined {
  const text = /^# text = (.*)$/m.exec(block)?.[1];
  const rows = block
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));
  const root = rows.find((row) => row[7] === 'root')?.[0];
  const subject = rows.find((row) => row[6] === root && /^nsubj(?::pass)?$/.test(row[7] ?? ''));
  if (!text || !subject) return undefined;
  let cursor = 0;
  for (const row of rows) {
    const form = row[1] ?? '';
    const at = text.indexOf(form, cursor);
    if (row === subject) return { text, head: at };
    if (at >= 0) cursor = at + form.length;
  }
  return undefined;
}

export function scoreSubjects(dataFolder: string): SubjectScore[] {
  return Object.entries(TREEBANKS).map(([treebank, file]) => {
    const blocks = readFileSync(join(dataFolder, file), 'utf8').split(/\r?\n\r?\n/);
    const sentences = blocks.flatMap((block) => readSentence(block) ?? []);
    let [found, predicted, length] = [0, 0, 0];
    for (const { text, head } of sentences) {
      const tokens = tag(text);
      const subject = findSubject(tokens);
      if (!subject) continue;
      const words = tokens.slice(subject.from, subject.to);
      if (words.some(({ start, end }) => start <= head && head < end)) found++;
      predicted++;
      length += words.length;
    }
    const count = sentences.length;
    return { treebank, sentences: count, found: found / count, meanLength: length / predicted };
  });
}
