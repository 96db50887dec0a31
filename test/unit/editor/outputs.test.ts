import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { evaluateFile } from '../../../src/evaluation/evaluate-file';
import { loadWithEditor } from '../../support/load-with-editor';
import { jsonLines, useFolder } from '../../support/evaluation';

const TEXT = 'Ana keeps bees.';
const ERASES = { name: 'InputError', message: /would erase the input/ };

describe("the editor's outputs", () => {
  const folder = useFolder();

  function exportTo(path, source, answer) {
    const uriOf = (fsPath) => ({ fsPath, path: fsPath });
    const { exportInspection } = loadWithEditor('src/editor/commands/export.ts', {
      Uri: { file: uriOf, joinPath: uriOf, parse: (uri) => uriOf(fileURLToPath(uri)) },
      window: {
        showQuickPick: async (items) => items[0],
        showSaveDialog: async () => uriOf(path),
        showInformationMessage: async () => undefined,
      },
      workspace: { fs: { writeFile: ({ fsPath }, bytes) => writeFile(fsPath, bytes) } },
    });
    const [origin, answerOrigin] = [source, answer].map((one) => ({
      uri: pathToFileURL(one).href,
    }));
    const inspection = { id: 'a', title: 'Bees', origins: [undefined, origin], answerOrigin };
    return exportInspection({
      store: { state: { inspection } },
      pipeline: { call: async () => 'exported' },
    });
  }

  it('never export over a source or the answer, but do over a file that the user chose', async () => {
    const [source, answer, other] = ['a.md', 'b.md', 'c.md'].map((one) => folder.write(one, TEXT));
    symlinkSync(source, folder.path('link.md'));
    for (const path of [source, answer, folder.path('link.md')]) {
      await assert.rejects(exportTo(path, source, answer), ERASES);
      assert.equal(readFileSync(path, 'utf8'), TEXT);
    }
    await exportTo(other, source, answer);
    assert.equal(readFileSync(other, 'utf8'), 'exported');
  });

  it('never write a report over the data set or a document that it names', async () => {
    const document = folder.write('a.md', TEXT);
    const item = { question: 'Who keeps bees?', answers: ['Ana'], document: 'a.md' };
    const job = { path: folder.write('set.jsonl', jsonLines(item)), methods: ['auto'], model: 'm' };
    for (const htmlPath of [job.path, document]) {
      await assert.rejects(evaluateFile({ ...job, htmlPath }, assert.fail, {}), ERASES);
    }
    assert.equal(readFileSync(document, 'utf8'), TEXT);
  });
});
