import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyse } from '../../../src/core/graph/analyse';
import { sourceFromBytes } from '../../../src/files/read-sources';
import { docxOf, pdfOf, wordParagraph, wordPart, wordTable, zipOf } from '../../support/documents';

const read = (name, content, onNote = undefined) =>
  sourceFromBytes(name, Buffer.from(content), undefined, onNote);
const factsOf = async (name, content) => analyse([await read(name, content)]).facts;
const refuses = (name, content, message) =>
  assert.rejects(read(name, content), { name: 'InputError', message });

describe('a PDF', () => {
  const head = [72, 760, 'Harbour Board', 8];
  const report = pdfOf([
    [
      head,
      [72, 700, 'Winter Report', 16],
      [72, 670, 'The ferry Petrel went in for main-'],
      [72, 658, 'tenance in May. Its well-known cook is well-'],
      [72, 646, 'known in Bergen. The pilot boat took its'],
      [300, 40, '1'],
    ],
    [
      head,
      [72, 700, 'place until June'],
      [72, 670, '\x95 Tickets cost more'],
      [72, 658, '\x95 Dogs travel free'],
      [72, 620, 'Petrel'],
      [200, 620, '40 cars'],
      [300, 40, '2'],
    ],
  ]);

  it('gives whole sentences, across lines, hyphens, page numbers and running heads', async () => {
    assert.deepEqual((await read('report.pdf', report)).text.trim().split('\n\n'), [
      'Harbour Board',
      'Winter Report',
      'The ferry Petrel went in for maintenance in May. Its well-known cook is well-known in Bergen. The pilot boat took its place until June',
      '- Tickets cost more',
      '- Dogs travel free',
      'Petrel | 40 cars',
    ]);
  });

  it('drops a head that counts the pages, but no figure that only stands where one would', async () => {
    const page = (title, number, total) => [
      [72, 760, title],
      [500, 760, number],
      [72, 700, 'The yard sent a bill.'],
      [72, 40, total],
    ];
    const pages = [
      page('Hulls', '7', 'Total 500'),
      page('Masts', '8', 'Total 700'),
      page('Sails', '9', '1962'),
    ];
    const { text } = await read('bills.pdf', pdfOf(pages));
    assert.doesNotMatch(text, /Masts|Sails/);
    assert.match(text, /Total 500[^]*Total 700[^]*1962/);
  });

  it('knows where each page starts, and says which had no text', async () => {
    const notes = [];
    const pages = [[[72, 700, 'Ana keeps bees.']], [], [[72, 700, 'Ben sells honey.']]];
    const { text, details } = await read('a.PDF', pdfOf(pages), (note) => notes.push(note));
    assert.deepEqual(details.pages, [0, text.indexOf('Ben'), text.indexOf('Ben')]);
    assert.match(notes.join(), /"a.PDF" has no text on page 2/);
  });

  it('reads a Japanese font that only names its table of characters', async () => {
    const font = `/Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font
      /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /FontDescriptor << /FontName /HeiseiMin-W3 /Flags 4 >>
      /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>]`;
    const pdf = pdfOf([[[72, 700, '\x93\xfa\x96\x7b']]], { font });
    assert.equal((await read('a.pdf', pdf)).text, '日本\n');
  });

  it('puts what was typed into a form beside its label', async () => {
    const typed = (name, value, x, y) =>
      `/Subtype /Widget /FT /Tx /T (${name}) /V (${value}) /Rect [${x} ${y} ${x + 80} ${y + 16}]`;
    const annotations = [
      typed('a', 'Berg', 130, 696),
      typed('b', 'Oslo', 72, 640),
      typed('boat_name', 'Tern', 300, 500),
      '/Subtype /Widget /FT /Btn /T (c) /V /Off /AP << /N << /Yes 3 0 R >> >> /Rect [72 598 82 608]',
    ];
    const page = [
      [72, 700, 'Surname'],
      [72, 660, 'Home port:'],
      [90, 600, 'Insured'],
    ];
    const { text } = await read('a.pdf', pdfOf([page], { annotations }));
    assert.equal(text, 'Surname: Berg\n\nHome port: Oslo\n\nInsured: no\n\nboat name: Tern\n');
  });

  it('drops words that are struck out, but none that are underlined or on a grid line', async () => {
    const line = (y) => [72, y, 'Dogs are not allowed.'];
    const rule = (from, to, y) => `${from} ${y} m ${to} ${y} l S`;
    const page = [
      line(700),
      rule(115, 129, 703),
      line(650),
      rule(115, 129, 648),
      line(600),
      rule(20, 500, 603),
      line(550),
    ];
    const annotations = [
      '/Subtype /StrikeOut /Rect [115 547 129 559] /QuadPoints [115 559 129 559 115 547 129 547]',
    ];
    const { text } = await read('a.pdf', pdfOf([page], { annotations }));
    assert.deepEqual(text.match(/are (?:not )?allowed/g), [
      'are allowed',
      'are not allowed',
      'are not allowed',
      'are allowed',
    ]);
  });

  it('is refused by name when scanned, locked or damaged', async () => {
    await refuses('scan.pdf', pdfOf([[]]), /"scan.pdf" .* scanned/);
    const stamped = (page) => [
      [72, 760, 'Scanned by CopyCo'],
      [300, 40, page],
    ];
    await refuses('scan.pdf', pdfOf([stamped('1'), stamped('2')]), /"scan.pdf" .* scanned/);
    const locked = pdfOf([[[72, 700, 'Hush.']]], { password: true });
    await refuses('locked.pdf', locked, /"locked.pdf" is protected by a password/);
    await refuses('cut.pdf', report.subarray(0, 100), /"cut.pdf" is damaged/);
    await refuses('empty.pdf', '', /"empty.pdf" is damaged/);
  });
});

describe('a Word document', () => {
  it('keeps its headings and table rows', async () => {
    const document = docxOf(
      wordParagraph('Fleet', 'Heading1'),
      wordParagraph('The yard builds 2 * 3 &lt;hulls&gt; a year.'),
      wordTable([
        ['Ship', 'Cars'],
        ['Petrel', '40'],
      ]),
    );
    const [sentence, row] = await factsOf('fleet.docx', document);
    assert.deepEqual(sentence.headings, ['Fleet']);
    assert.equal(sentence.text, 'The yard builds 2 * 3 <hulls> a year.');
    assert.equal(row.form, 'row');
    assert.match(row.text, /Petrel.*Cars.*40/);
  });

  it('reads fields, formulas and tracked changes as Word shows them', async () => {
    const run = (text, format = '') =>
      `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
    const math = (inside) => `<m:oMath xmlns:m="urn:math">${inside}</m:oMath>`;
    const parts = [
      run('It', '<w:b/>'),
      run(' is ', '<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>'),
      run('not ', '<w:vanish/>'),
      run('never ', '<w:strike w:val="false"/><w:dstrike/>'),
      `<w:del>${run('late')}</w:del><w:ins>${run('due on ')}</w:ins>`,
      `<w:fldSimple w:instr="DATE">${run('3 May if ')}</w:fldSimple>`,
      math('<m:r><m:t>n=2</m:t></m:r>'),
      run(' or '),
      math('<m:f><m:num><m:t>3</m:t></m:num><m:den><m:t>4</m:t></m:den></m:f>'),
    ];
    const { text } = await read('a.docx', docxOf(`<w:p>${parts.join('')}</w:p>`));
    assert.equal(text, 'It is due on 3 May if n=2 or 3/4\n');
  });

  it('numbers clauses as Word does, by their lists and by their styles', async () => {
    const level = (at, format, text) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const list = (id, more = '') =>
      `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
    const numbers = (id, at) =>
      `<w:pPr><w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr></w:pPr>`;
    const clause = (id, at, text) => `<w:p>${numbers(id, at)}<w:r><w:t>${text}</w:t></w:r></w:p>`;
    const body = [
      wordParagraph('Fees', 'Heading1'),
      clause(1, 1, 'Ana pays.'),
      wordParagraph('This is no clause.'),
      clause(1, 1, 'Ben pays.'),
      clause(1, 2, 'He pays in May.'),
      wordParagraph('Notice', 'Heading1'),
      clause(1, 1, 'Ida writes.'),
      clause(2, 0, 'Annex'),
    ];
    const levels =
      level(0, 'decimal', '%1.') + level(1, 'decimal', '%1.%2') + level(2, 'lowerRoman', '(%3)');
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>';
    const document = zipOf({
      'word/document.xml': wordPart('document', `<w:body>${body.join('')}</w:body>`),
      'word/styles.xml': wordPart(
        'styles',
        `<w:style w:type="paragraph" w:styleId="Heading1">${numbers(1, 0)}</w:style>`,
      ),
      'word/numbering.xml': wordPart(
        'numbering',
        `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum>${list(1)}${list(2, restart)}`,
      ),
    });
    const facts = await factsOf('a.docx', document);
    assert.deepEqual(
      facts.map(({ text }) => text),
      [
        '1.1 Ana pays.',
        'This is no clause.',
        '1.2 Ben pays.',
        '(i) He pays in May.',
        '2.1 Ida writes.',
        '7. Annex',
      ],
    );
    assert.deepEqual(facts[4].headings, ['2. Notice']);
  });

  it('reads a table of keys and values with no row lost to a header', async () => {
    const table = wordTable([
      ['Skipper', 'Ida Berg'],
      ['Fee', '40 euros'],
    ]);
    const facts = await factsOf('a.docx', docxOf(table));
    assert.deepEqual(
      facts.map(({ text }) => text),
      ['Skipper: Ida Berg', 'Fee: 40 euros'],
    );
  });

  it('passes over empty paragraphs, and refuses more tags than it can hold', async () => {
    const { text } = await read(
      'a.docx',
      docxOf(wordParagraph('Ana rows.'), '<w:p/>'.repeat(400_000)),
    );
    assert.equal(text, 'Ana rows.\n');
    await refuses(
      'a.docx',
      docxOf('<w:p><w:r><w:br/></w:r></w:p>'.repeat(90_000)),
      /limit of 150,000 tags/,
    );
  });

  it('is refused when its text is over the limit', () =>
    refuses('long.docx', docxOf(wordParagraph('word '.repeat(1_100_000))), /limit of 5 MB/));

  it('is refused by name when damaged', () => refuses('a.docx', 'PK?', /"a.docx" is damaged/));
});

describe('HTML', () => {
  const markdownOf = async (html) => (await read('page.html', html)).text.trim();

  it('keeps headings, lists, quotes and code, and drops what no reader sees', async () => {
    const html = `<head><title>Tab</title><style>p {}</style></head><h2>Crew <b>list</b></h2>
      <script>let unseen</script><p hidden>Unseen.</p><!-- unseen -->
      <ol start=3><li>Ana <a href="x">rows</a><ul><li>daily</ul><li>Ben earns <del>5</del> 10<sup>3</sup></ol>
      <blockquote><p>Tom &amp; Ida<p>said so</blockquote><pre>a\n  \`\`\`</pre>`;
    assert.equal(
      await markdownOf(html),
      '## Crew list\n\n3. Ana rows\n\n   - daily\n4. Ben earns 10^3\n\n> Tom & Ida\n> \n> said so\n\n````\na\n  ```\n````',
    );
  });

  it('drops menus, the way back from a footnote, and words that a style strikes out', async () => {
    const html = `<nav><a href=/>Free tickets</a></nav>
      <p>Fares <span style="text-decoration: line-through">fell</span> rose.<a href="#fnref1">↩</a>`;
    assert.equal(await markdownOf(html), 'Fares rose.');
  });

  it('drops what a class hides or strikes out, unless another rule may show it', async () => {
    const html = `<style>.old{text-decoration:line-through} .off, .tab { display: none } .tab.on{display:block}</style>
      <p>Fares <span class="a old">fell</span> rose.<p class=off>Unseen.<p class=tab>Dogs travel free.`;
    assert.equal(await markdownOf(html), 'Fares rose.\n\nDogs travel free.');
  });

  it('keeps an empty box empty, and runs no formula together', async () => {
    const [task] = await factsOf('a.html', '<li><input type=checkbox>Ben paid the fee');
    assert.equal(task.mood, 'instruction');
    assert.equal(await markdownOf('<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'), '(formula)');
  });

  it('hangs a description from its term', async () => {
    const [term, description] = await factsOf('a.html', '<dl><dt>Kiosk<dd>Opens at six.</dl>');
    assert.deepEqual([term.text, description.parent], ['Kiosk:', term.id]);
  });

  it('repeats a merged cell in each of its rows', async () => {
    const html = `<table><tr><td colspan=2>Sailings<tr><th>Ship<th>Day
      <tr><td rowspan=2>Petrel<td>Mon|Tue<tr><td>Fri</table>`;
    assert.equal(
      await markdownOf(html),
      'Sailings\n\n| Ship | Day |\n| --- | --- |\n| Petrel | Mon\\|Tue |\n| Petrel | Fri |',
    );
  });

  it('refuses a merged cell whose repeats pass the limit', () => {
    const html = `<table><tr><td rowspan=9000>${'word '.repeat(50_000)}<td>0${'<tr><td>1'.repeat(9000)}`;
    return refuses('table.html', html, /limit of 5 MB/);
  });

  it('does not take the first row for a header when the headers run down the side', async () => {
    const html = '<table><tr><th>Built<td>1962<tr><th>Flag<td>Norway</table>';
    const [first, second] = await factsOf('ship.html', html);
    assert.match(first.text, /Built.*1962/);
    assert.doesNotMatch(second.text, /1962/);
  });

  it('takes no title across a table for a part of its header', async () => {
    const html =
      '<table><tr><th>Port<th>Cars<tr><th colspan=2>North<tr><td>Oban<td>4<tr><th colspan=2>South<tr><td>Deal<td>6</table>';
    assert.deepEqual(
      (await factsOf('a.html', html)).map(({ text }) => text),
      ['North', 'Port: Oban; Cars: 4', 'South', 'Port: Deal; Cars: 6'],
    );
  });

  it('parts the keys and values that share a row of a form', async () => {
    const html =
      '<table><tr><td><b>State</b><td>Open<td>Rank:<td>High<tr><th>Owner<td colspan=3>Ida</table>';
    assert.deepEqual(
      (await factsOf('a.html', html)).map(({ text }) => text),
      ['State: Open', 'Rank: High', 'Owner: Ida'],
    );
  });

  it('reads through a table that only lays out the page', async () => {
    const html = '<table><tr><td>Menu<td><h1>News</h1><p>Ana keeps bees.</table>';
    assert.equal(await markdownOf(html), 'Menu\n\n# News\n\nAna keeps bees.');
  });

  it('keeps words that look like Markdown as words', async () => {
    const pieces = '# - + = * _ ` ~ | \\ > <b> </b> &amp; [ ] ( ) ! : 1. a 7 http://x'.split(' ');
    const line = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 8 });
    const property = fc.asyncProperty(line, async (parts) => {
      const words = `${parts.join('')} end`.trim();
      const html = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const facts = await factsOf('page.html', `<p>${html}</p>`);
      const bare = (text) => text.replace(/\s/g, '');
      assert.equal(bare(facts.map(({ text }) => text).join('')), bare(words));
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });

  it('is refused by name when it has no text, or no end of nesting', async () => {
    await refuses('app.html', '<script>run()</script>', /"app.html" holds no text/);
    await refuses('deep.html', '<div>'.repeat(50_000), /"deep.html" is over the limit of nesting/);
  });
});

describe('the encoding of a file', () => {
  const textOf = async (name, bytes, encoding = undefined) =>
    (await sourceFromBytes(name, bytes, encoding)).text;
  const legacy = (text) => Buffer.from(text, 'latin1');

  it('is windows-1252 in full when that is named', async () => {
    assert.equal(await textOf('a.txt', legacy('\x93\x805\x94'), 'windows-1252'), '“€5”');
  });

  it('is what its BOM says, whatever is named', async () => {
    const wide = Buffer.from('\ufeffZoë', 'utf16le');
    assert.equal(await textOf('a.txt', wide), '\ufeffZoë');
    assert.equal(await textOf('a.txt', wide.swap16(), 'latin1'), '\ufeffZoë');
  });

  it('is what a page or an XML file declares', async () => {
    assert.equal(await textOf('a.html', legacy('<meta charset=koi8-r><p>\xc4\xc1')), 'да\n');
    const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><p>Zo\xeb</p>';
    assert.equal(await textOf('a.xml', legacy(xml)), 'Zoë\n');
  });

  it('stays UTF-8 when another is named for the files beside it', async () => {
    for (const named of ['latin1', 'utf-16le'])
      assert.equal(await textOf('answer.md', Buffer.from('Zoë'), named), 'Zoë');
  });
});

describe('a binary file', () => {
  it('is refused by name, though its bytes are valid UTF-8', () =>
    refuses('a.bin', 'ab\0cd', /"a.bin" is a binary file.*--encoding/));

  it('is not what UTF-16 is, once that is named', async () => {
    const { text } = await sourceFromBytes('a.txt', Buffer.from('Ana', 'utf16le'), 'utf-16le');
    assert.equal(text, 'Ana');
  });
});
