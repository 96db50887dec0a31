// Prints a seeded random sample of explicit relations with their sentences, to be labelled.
// Usage: tsx bench/relations.ts [--seed N] [--size N] FILE...
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { extractRelations } from '../src/core/graph/relations/explicit';
import { analyse } from '../src/core/graph/analyse';
import { tag } from '../src/core/language/tagger';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, size: { type: 'string', default: '50' } },
});
if (files.length === 0) throw new Error('Name the documents to sample from.');

const draw = (id: string) => createHash('sha256').update(`${values.seed} ${id}`).digest('hex');

function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  return [result, Math.round(process.cpuUsage(before).user / 1000)];
}

// Each document gets an equal share, or a book would crowd out the rest.
let left = Number(values.size);
let number = 0;
files.forEach((file, position) => {
  const source = { name: basename(file), text: readFileSync(file, 'utf8') };
  const corpus = analyse([source]);
  const [, tagging] = timed(() => corpus.facts.map(({ text }) => tag(text)));
  const [{ entities, relations }, extracting] = timed(() => extractRelations(corpus, corpus.facts));
  console.log(
    `\n# ${source.name}: ${relations.length} relations from ${corpus.facts.length} facts; ` +
      `CPU ${tagging} ms to tag, ${extracting} ms to extract`,
  );

  const names = new Map(entities.map(({ id, name }) => [id, name]));
  const sample = relations
    .map((relation) => ({ relation, key: draw(relation.id) }))
    .sort((a, b) => a.key.localeCompare(b.key))
    .slice(0, Math.ceil(left / (files.length - position)));
  left -= sample.length;
  for (const { from, label, to, facts } of sample.map(({ relation }) => relation)) {
    console.log(`${++number}. [${names.get(from)}] ${label} [${names.get(to)}]`);
    for (const id of facts.slice(0, 2)) console.log(`     ${corpus.factById.get(id)?.text}`);
  }
});
