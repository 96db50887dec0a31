import assert from 'node:assert/strict';
import { blankRecord } from '../../../src/core/record/blank';
import { outputKind } from '../../../src/files/output-kind';
import { readSources } from '../../../src/files/read-sources';
import { exportRecord } from '../../../src/present/exports/export';
import { useFolder } from '../../support/evaluation';

describe("Hoplight's own output", () => {
  const { path, write } = useFolder();
  const record = blankRecord('a');
  const exported = (format) => exportRecord(record, format, { script: '', style: '' });
  const kindOf = (text) => outputKind(write('file', text));

  for (const format of ['markdown', 'svg', 'mermaid', 'graphml']) {
    it(`is known as ${format} only while nobody has written in it`, async () => {
      const text = exported(format);
      assert.equal(await kindOf(text), format);
      assert.equal(await kindOf(text.replaceAll('\n', '\r\n')), format);
      for (const edited of [`${text}Mine.\n`, `# Mine\n${text}`, text.replace('\n', '\nMine.\n')]) {
        assert.equal(await kindOf(edited), undefined);
      }
    });
  }

  it('is told from JSON and SARIF of other tools', async () => {
    assert.equal(await kindOf(JSON.stringify(record, null, 2)), 'record');
    assert.equal(await kindOf('{"format": 1, "name": "mine"}'), undefined);
    const runs = [{ tool: { driver: { name: 'Other' } } }];
    assert.equal(await kindOf(JSON.stringify({ $schema: 'sarif-2.1.0.json', runs })), undefined);
  });

  it('is no source in a folder, whatever its name', async () => {
    write('report.md', exported('markdown'));
    write('page.html', exported('html'));
    write('run.json', JSON.stringify(record));
    const mine = write('mine.md', '# Ana keeps bees.');
    assert.deepEqual(
      (await readSources([path('.')])).map(({ name }) => name),
      [mine],
    );
  });
});
