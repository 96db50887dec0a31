import type { Source, Task } from '../../core/inspection/record';
import { countOf } from '../wording';

const LONGEST = 120;

interface Titled {
  task: Task | null;
  sources: readonly Source[];
  question?: string;
  answer?: string;
}

function oneLine(text: string): string {
  const letters = [
    ...text
      .trim()
      .slice(0, LONGEST * 4)
      .replace(/\s+/g, ' '),
  ];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST).join('')}…` : letters.join('');
}

/** What an inspection is called in the history. */
export function titleOf({ task, sources, question, answer }: Titled): string {
  if (task === 'ask') return oneLine(question ?? '');
  if (task === 'check') return oneLine(`Check: ${answer ?? ''}`);
  const names = new Set(sources.map(({ name }) => name));
  return oneLine(`Map of ${names.size === 1 ? [...names].join() : countOf(names.size, 'file')}`);
}
