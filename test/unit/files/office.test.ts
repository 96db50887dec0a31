import assert from 'node:assert/strict';
import { analyse } from '../../../src/core/graph/analyse';
import { sourceFromBytes } from '../../../src/files/read-sources';
import { linksOf, zipOf } from '../../support/documents';

async function read(name, parts) {
  const notes = [];
  const source = await sourceFromBytes(name, zipOf(parts), undefined, (note) => notes.push(note));
  return { source, notes, facts: analyse([source]).facts };
}

describe('an Excel workbook', () => {
  const workbookOf = (rows, more = '') => ({
    '_rels/.rels': linksOf(['a', 'officeDocument', 'xl/book.xml']),
    'xl/book.xml':
      '<workbook><sheet name="Fleet" r:id="s"/><sheet name="Old" state="hidden" r:id="s"/></workbook>',
    'xl/_rels/book.xml.rels': linksOf(
      ['s', 'worksheet', '/xl/one.xml'],
      ['t', 'styles', 'styles.xml'],
      ['u', 'sharedStrings', 'words.xml'],
    ),
    'xl/words.xml': '<sst><si><r><t>Te</t></r><r><t>rn</t></r><rPh><t>tern</t></rPh></si></sst>',
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;€&quot;#,##0.00;(&quot;€&quot;#,##0.00)"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    'xl/one.xml': `<worksheet>${rows.map((cells) => `<row>${cells.join('')}</row>`).join('')}${more}</worksheet>`,
  });
  const word = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const figure = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

  it('gives each value as its cell shows it, under its sheet and its column', async () => {
    const { facts, notes } = await read(
      'a.xlsx',
      workbookOf(
        [
          ['Ship', 'Built', 'Full', 'Profit', 'Draught'].map(word),
          [
            '<c t="s"><v>0</v></c>',
            figure(45355, 1),
            figure(0.4, 2),
            figure(-1200, 3),
            figure(0.1 + 0.2),
          ],
          ['<c r="C3" s="2"><v>1</v></c>', '<c><f>D2*2</f></c>'],
        ],
        '<mergeCell ref="A2:A3"/>',
      ),
    );
    assert.deepEqual(
      facts.map(({ text }) => text),
      [
        'Ship: Tern; Built: 2024-03-04; Full: 40%; Profit: -€1,200.00; Draught: 0.3',
        'Ship: Tern; Full: 100%',
      ],
    );
    assert.deepEqual(facts[0].headings, ['Fleet']);
    assert.match(notes.join(), /"Old" of "a.xlsx" is hidden.*no result for 1 of its formulas/);
  });

  it('is refused when a few cells stand for a vast sheet', () => {
    const rows = Array.from({ length: 400 }, (_, at) => [`<c r="XFD${at + 1}"><v>1</v></c>`]);
    return assert.rejects(read('a.xlsx', workbookOf(rows)), /limit of 5 MB/);
  });

  it('is refused by name when it is some other archive', () =>
    assert.rejects(
      read('a.xlsx', { 'a.txt': 'a' }),
      /"a.xlsx" is damaged.* not an Excel workbook/,
    ));
});

describe('a PowerPoint presentation', () => {
  const line = (text, level = 0) =>
    `<a:p><a:pPr lvl="${level}"/><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const shape = (role, ...lines) => `<p:sp><p:ph type="${role}"/>${lines.join('')}</p:sp>`;
  const slide = (shapes, shown = 1) =>
    `<p:sld show="${shown}"><p:spTree>${shapes}</p:spTree></p:sld>`;

  it('gives its slides in the order shown, with their notes, each as a page', async () => {
    const { source, facts, notes } = await read('a.pptx', {
      '_rels/.rels': linksOf(['a', 'officeDocument', 'deck.xml']),
      'deck.xml': `<p:presentation><p:sldIdLst>${['c', 'b', 'a'].map((id) => `<p:sldId id="1" r:id="${id}"/>`).join('')}</p:sldIdLst></p:presentation>`,
      '_rels/deck.xml.rels': linksOf(...['a', 'b', 'c'].map((id) => [id, 'slide', `${id}.xml`])),
      'a.xml': slide(shape('title', line('Fares rose'))),
      'b.xml': slide(shape('body', line('Fares fell.')), 0),
      'c.xml': slide(
        shape('body', line('Tern'), line('Needs paint', 1)) +
          shape('title', line('Repairs')) +
          shape('sldNum', line('1')),
      ),
      '_rels/c.xml.rels': linksOf(['n', 'notesSlide', 'n.xml']),
      'n.xml': slide(shape('body', line('Ida has the brushes.'))),
    });
    assert.deepEqual(
      facts.map(({ headings, text }) => `${headings}: ${text}`),
      [
        'Repairs: Tern',
        'Repairs: Needs paint',
        'Repairs: Ida has the brushes.',
        'Fares rose: Fares rose',
      ],
    );
    assert.equal(facts[1].parent, facts[0].id);
    assert.equal(source.details.pages[2], source.text.indexOf('# Fares rose'));
    assert.match(notes.join(), /Slide 2 of "a.pptx" is hidden/);
  });
});
