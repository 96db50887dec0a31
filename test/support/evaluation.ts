import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { blankRecord } from '../../src/core/record/blank';
import { openDataset } from '../../src/evaluation/datasets/open';

export const jsonLines = (...records) => records.map((one) => `${JSON.stringify(one)}\n`).join('');

/** A scratch folder for each test. */
export function useFolder() {
  let root = '';
  beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'hoplight-'))));
  afterEach(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, content) => {
    writeFileSync(
      path(name),
      typeof content === 'string' ? content : JSON.stringify(content, null, 1),
    );
    return path(name);
  };
  const read = async (content, options = {}) => {
    const dataset = await openDataset(write('data', content), options);
    const items = [];
    for await (const item of dataset.items()) items.push(item);
    return { format: dataset.format, items, ...items[0] };
  };
  return { path, write, read };
}

export const recordOf = (request, parts = {}) => ({
  ...blankRecord('test', { task: 'ask', sources: [], ...request }),
  status: 'complete',
  ...parts,
});

export const answerOf = (text, parts = {}) => ({
  text,
  facts: [],
  verdict: 'unverified',
  ...parts,
});

/** The text of the first sufficient set of an item's gold evidence. */
export const evidenceOf = ({ request, gold }) =>
  gold.evidence.sets[0].map((places) =>
    places
      .map(({ source, start, end }) => request.sources[source].text.slice(start, end))
      .join('|'),
  );
