import assert from 'node:assert/strict';
import { sourceFromBytes, sourcesFromText } from '../../../src/files/source';

const MARKED_UP = {
  'a.rst': 'Ana rows.\n\n.. Ben swims.\n',
  'a.adoc': '// Ben swims.\nAna rows.\n',
  'a.tex': '% Ben swims.\nAna rows.\n',
  'a.xml': '<note><!-- Ben swims. --><p>Ana rows.</p></note>',
  'a.html': '<p hidden>Ben swims.<p>Ana rows.',
  'a.rtf': '{\\rtf1 {\\v Ben swims.}Ana rows.}',
  'a.srt': '1\r\n00:00:01,000 --> 00:00:02,000\r\nAna rows.\r\n',
  'a.vtt': 'WEBVTT\n\nNOTE Ben swims.\n\n00:01.000 --> 00:02.000\nAna rows.\n',
  'a.eml': '\ufeffFrom: ana@example.com\r\nX-Note: Ben swims.\r\n\r\nAna rows.',
  'a.ipynb': '{"cells": [{"cell_type": "markdown", "source": ["Ana rows."]}]}',
};
const read = (...sources) => sourcesFromText(sources, assert.fail);

describe('a source that comes in a request', () => {
  for (const [name, text] of Object.entries(MARKED_UP)) {
    it(`is read as the file ${name} is, and only once`, async () => {
      const [source] = await read({ name, text });
      assert.deepEqual(source, await sourceFromBytes(name, Buffer.from(text)));
      assert.match(source.text, /Ana rows\./);
      assert.doesNotMatch(source.text, /Ben|-->/);
      assert.deepEqual(await read(source), [source]);
    });
  }

  it('is left as it is when its words were taken out of the file already', async () => {
    const text = 'Note: 92% of boats are < 9 m long.\n\nAsk Ana <ana@example.com>.';
    const sources = [...Object.keys(MARKED_UP), 'a.pdf', 'a.docx'].map((name) => ({ name, text }));
    assert.deepEqual(await read(...sources), sources);
  });
});
