import type { Source } from '../../record/record';
import { straighten } from '../../language/words';
import type { Block } from '../blocks';
import { COMMENTS, readCode } from './code';
import { readCsv } from './csv';
import { readJson, readJsonLines } from './json';
import { readMarkdown } from './markdown';
import { readPlain } from './plain';
import { readYaml } from './yaml';

type Reader = (source: Source) => Block[];

const byExtension = (extensions: string, reader: Reader) =>
  extensions.split(' ').map((extension): [string, Reader] => [extension, reader]);

const READERS = new Map([
  // Word and HTML files arrive as the Markdown extracted from them, and PDFs as plain text.
  ...byExtension('md markdown mdx docx html htm', readMarkdown),
  ...byExtension('txt text log rst pdf', readPlain),
  ...byExtension('json jsonc', readJson),
  ...byExtension('jsonl ndjson', readJsonLines),
  ...byExtension('yaml yml', readYaml),
  ...byExtension('csv tsv', readCsv),
  ...byExtension(
    'js jsx mjs cjs ts tsx mts cts java kt scala c h cc cpp hpp cs go rs swift php dart css scss proto',
    (source) => readCode(source, COMMENTS.slashes),
  ),
  ...byExtension('py rb sh bash zsh pl r toml ini tf ps1 ex exs jl', (source) =>
    readCode(source, COMMENTS.hashes),
  ),
  ...byExtension('sql lua hs', (source) => readCode(source, COMMENTS.dashes)),
]);

function readerOf(name: string): Reader | undefined {
  return READERS.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

export function readBlocks(source: Source): Block[] {
  return (readerOf(source.name) ?? readPlain)(source);
}

const PLACEHOLDER =
  /^(?:-|stdin|standard input|selection|clipboard|(?:untitled|context|passage|source|document|doc|text|question|answer|story)s?[ _-]?\d*|\d+)?$/i;

/** A source's name, where it says what the text is about and is not just a file's or a number. */
export function titleOf({ name }: Source): string | undefined {
  const isFile = readerOf(name) !== undefined || /^\S+\.[a-z]{1,5}$|^\S*[/\\]\S*$/.test(name);
  return isFile || PLACEHOLDER.test(name.trim()) ? undefined : name.trim().slice(0, 200);
}

/** "Harbour (1995 film)" is called "Harbour" in its own text. */
export function withoutQualifier(title: string): string {
  return straighten(title).replace(/ \([^()]*\)$/, '');
}
