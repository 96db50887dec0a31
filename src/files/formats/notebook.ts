import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { refuseManyTags } from '../size';
import { htmlToMarkdown } from './html';
import { escapeText, fenced } from './markdown-text';
import type { Reader } from './reader';

const lines = z.union([z.string(), z.array(z.string()).transform((all) => all.join(''))]);
const output = z
  .object({
    text: lines,
    ename: z.string(),
    evalue: z.string(),
    data: z
      .looseObject({ 'text/markdown': lines, 'text/html': lines, 'text/plain': lines })
      .partial(),
  })
  .partial();
const notebook = z.object({
  cells: z.array(
    z.object({ cell_type: z.string(), source: lines, outputs: z.array(output).default([]) }),
  ),
});

/** What a program prints is a statement to a line. */
const printed = (text = '') =>
  stripVTControlCharacters(text)
    .split(/\r?\n/)
    // A progress bar draws over itself.
    .map((line) => escapeText(line.slice(line.lastIndexOf('\r') + 1).trim()))
    .filter(Boolean);

function shown(name: string, { text, ename, evalue, data = {} }: z.infer<typeof output>): string[] {
  if (ename) return printed(`${ename}: ${evalue ?? ''}`);
  const rich = data['text/markdown'] ?? htmlToMarkdown(name, data['text/html'] ?? '');
  if (rich) return [rich];
  // A picture's text is only the name of its object.
  const isPicture = Object.keys(data).some((type) => type.startsWith('image/'));
  return isPicture ? [] : printed(text ?? data['text/plain']);
}

export const readNotebook: Reader = ({ name, text }) => {
  const json = text();
  refuseManyTags(name, json.length - json.replace(/[{[]/g, '').length);
  const blocks = notebook
    .parse(JSON.parse(json))
    .cells.flatMap(({ cell_type, source, outputs }) =>
      cell_type === 'markdown'
        ? [source.replace(/data:[\w/+.-]+;base64,[\w+/=]+/g, '')]
        : [fenced(source), ...outputs.flatMap((one) => shown(name, one))],
    );
  return {
    text: `${blocks
      .map((block) => block.trim())
      .filter(Boolean)
      .join('\n\n')}\n`,
  };
};
