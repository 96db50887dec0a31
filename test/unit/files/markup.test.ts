import assert from 'node:assert/strict';
import { sourceFromBytes } from '../../../src/files/read-sources';

/** The stored text's lines, less the empty ones, and then any notes. */
async function linesOf(name, text) {
  const notes = [];
  const source = await sourceFromBytes(
    name,
    Buffer.from(text.replaceAll('\n', '\r\n')),
    undefined,
    (note) => notes.push(note),
  );
  return [...source.text.split('\n').filter((line) => line && !line.startsWith('| ---')), ...notes];
}
const gives = async (name, text, lines) => assert.deepEqual(await linesOf(name, text), lines);
const refuses = (name, text, message) =>
  assert.rejects(linesOf(name, text), { name: 'InputError', message });
const notRead = (name, path) =>
  `"${name}" includes "${path}", which was not read with it; name that file too.`;

describe('an email', () => {
  const head =
    'From: Ida Berg <ida@example.com>\nSubject: =?windows-1252?Q?=805_fee?=\nX-Mailer: Gull\n';

  it('is decoded, and keeps a reply apart from what it quotes', () =>
    gives(
      'a.eml',
      `${head}Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n> Is it 2 * 3?\nIt is =93six=94 in Ma=\ny.`,
      [
        'From: Ida Berg \\<ida@example.com>',
        'Subject: €5 fee',
        '> Is it 2 \\* 3?',
        'It is “six” in May.',
      ],
    ));

  it('reads the same with bare returns, or when it was saved again as UTF-8', async () => {
    const mail = `${head}Content-Type: text/plain; charset="iso-8859-1"\n\nZoë pays.\n`;
    for (const bytes of [
      Buffer.from(mail, 'latin1'),
      Buffer.from(mail.replaceAll('\n', '\r'), 'latin1'),
      Buffer.from(mail),
      Buffer.from(`\ufeff${mail}`, 'utf16le'),
    ]) {
      assert.match((await sourceFromBytes('a.eml', bytes)).text, /€5 fee\n\nZoë pays\.\n$/);
    }
  });

  it('quotes a message that it forwards', async () => {
    const lines = await linesOf(
      'a.eml',
      `${head}Content-Type: message/rfc822\n\nFrom: tom@example.com\n\nI paid.`,
    );
    assert.deepEqual(lines.slice(2), [
      'Forwarded message:',
      '> From: tom@example.com',
      '> ',
      '> I paid.',
    ]);
  });

  it('reads its page, and names an attachment', async () => {
    const lines = await linesOf(
      'a.eml',
      `${head}Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/html\n\n<p>Ana <s>never</s> rows.\n--b\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=bill.pdf\n\n%PDF\n--b--`,
    );
    assert.equal(lines[2], 'Ana rows.');
    assert.match(lines[3], /attachment "bill.pdf" of "a.eml" was not read/);
  });
});

describe('subtitles', () => {
  const cue = (at, text, mark = '.') =>
    `00:00:0${at}${mark}000 --> 00:00:0${at + 1}${mark}000\n${text}\n\n`;

  it('are joined into sentences, and parted between speakers', () =>
    gives(
      'a.srt',
      ['{\\an8}The <i>tide</i> turns', 'at six.\n- Is 5 < 6?\n- It is.']
        .map((text, at) => `${at + 1}\n${cue(at, text, ',')}`)
        .join(''),
      ['The tide turns at six.', 'Is 5 < 6?', 'It is.'],
    ));

  it('keep who speaks, and drop notes and the repeats of rolling captions', () =>
    gives(
      'a.vtt',
      `WEBVTT\n\nNOTE The tide is out.\n\n${cue(1, '<v Ida>Tom &amp; I')}${cue(2, 'Tom &amp; I\nrow on Fridays.')}${cue(3, 'Tom Ek: We do.')}`,
      ['Ida: Tom & I row on Fridays.', 'Tom Ek: We do.'],
    ));
});

describe('a notebook', () => {
  it('gives its prose, its code and what that printed, and no picture', () => {
    const outputs = [
      { text: ['\u001b[1mloss\u001b[0m 9\rloss 2\n', 'done\n'] },
      { data: { 'image/png': 'AAAA', 'text/plain': '<Figure>' } },
      {
        data: {
          'text/html': '<table><tr><th>Ship<th>Cars<tr><td>Tern<td>4</table>',
          'text/plain': 'Ship Cars',
        },
      },
    ];
    const cells = [
      { cell_type: 'markdown', source: ['# Fleet'] },
      { cell_type: 'code', source: 'fit()', outputs },
    ];
    return gives('a.ipynb', JSON.stringify({ cells }), [
      '# Fleet',
      '```',
      'fit()',
      '```',
      'loss 2',
      'done',
      '| Ship | Cars |',
      '| Tern | 4 |',
    ]);
  });

  it('is refused by name when it is other JSON', () =>
    refuses('a.ipynb', '{"a": 1}', /"a.ipynb" is damaged or is not a Jupyter notebook/));
});

describe('markup', () => {
  it('is taken out of reStructuredText', () =>
    gives(
      'a.rst',
      `Fleet\n=====\n\n.. |ship| replace:: Tern\n.. The ship sank.\n\n|ship| takes **40** cars, see :ref:\`the list <cars>\`.\n\nKetch\n  Has two masts.\n\n.. include:: crew.rst\n\n==== ====\nShip Crew\n==== ====\nTern 5\n==== ====\n`,
      [
        '# Fleet',
        'Tern takes 40 cars, see the list.',
        'Ketch:',
        '- Has two masts.',
        '| Ship | Crew |',
        '| Tern | 5 |',
        notRead('a.rst', 'crew.rst'),
      ],
    ));

  it('is taken out of AsciiDoc', () =>
    gives(
      'a.adoc',
      '= Fleet\n:ship: Tern\n:toc:\n\n== Cars\n\n// It sank.\n{ship} takes [.line-through]#30# *40* cars.\n\nTIP: Book early.\n\ninclude::crew.adoc[]',
      ['# Fleet', '## Cars', 'Tern takes 40 cars.', 'Book early.', notRead('a.adoc', 'crew.adoc')],
    ));

  it('is taken out of LaTeX', () =>
    gives(
      'a.tex',
      String.raw`\documentclass{article}
      \newcommand{\ship}[1]{MS #1}
      \begin{document}\section{Fleet}
      \ship{Tern} is $\frac{3}{4}$ full\footnote{In May.} for Zo\"e~\cite{log}. % It sank.
      \iffalse It is empty. \fi Fares rose 5\%.

      \begin{tabular}{lrr} & \multicolumn{2}{c}{Cars} \\ \cmidrule(lr){2-3}
      Ship & In & Out \\ \midrule {\bf Tern} & & 4 \end{tabular}\input{crew}
      \end{document} It sank.`,
      [
        '### Fleet',
        'MS Tern is 3/4 full for Zoë. Fares rose 5%.',
        'In May.',
        '| Ship | Cars In | Cars Out |',
        '| Tern |  | 4 |',
        notRead('a.tex', 'crew'),
      ],
    ));

  it('is taken out of RTF', () =>
    gives(
      'a.rtf',
      String.raw`{\rtf1\ansi{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}{\*\generator Gull}{\header Draft}
\pard\outlinelevel0 Fleet\par\pard Zo\'eb pays \'80{\strike 4}5{\v  never}, {\f1\'e4\'e0} \u26085?.\par
\trowd\cellx9\cellx99\intbl Ship\cell Cars\cell\row\trowd\cellx9\cellx99\intbl Tern\cell 40\cell\row}`,
      ['# Fleet', 'Zoë pays €5, да 日.', '| Ship | Cars |', '| Tern | 40 |'],
    ));

  it('is taken out of XML, whose data keeps its names', async () => {
    await gives(
      'a.xml',
      '<!DOCTYPE doc [<!ENTITY ship "Tern">]><doc><title>Fleet</title><!-- It sank. --><p>&ship; is <b>new</b>.</p></doc>',
      ['# Fleet', 'Tern is new.'],
    );
    await gives(
      'a.xml',
      '<fleet><port>Oban</port><ship id="7"><name>Tern</name><cars>4</cars></ship><ship id="8"><name><![CDATA[Skua]]></name></ship></fleet>',
      [
        'fleet:',
        '- port: Oban',
        '- | id | name | cars |',
        '  | --- | --- | --- |',
        '  | 7 | Tern | 4 |',
        '  | 8 | Skua |  |',
      ],
    );
  });

  it('keeps the records of nested XML apart', async () => {
    const order = (id, city) =>
      `<order id="${id}"><buyer><city>${city}</city></buyer><tag>new</tag><tag>paid</tag></order>`;
    const lines = await linesOf('a.xml', `<orders>${order(1, 'Oban')}${order(2, 'Deal')}</orders>`);
    assert.deepEqual(lines.slice(-5), [
      '- order (id 2):',
      '  - buyer:',
      '    - city: Deal',
      '  - tag: new',
      '  - tag: paid',
    ]);
  });

  it('is refused by its line when LaTeX leaves a brace open', () =>
    refuses('a.tex', 'Ana rows.\n\n\\emph{Ben', /"a.tex" cannot be read as LaTeX at line 3/));

  it('is refused when its macros or its nesting have no end', async () => {
    await refuses('a.tex', String.raw`\def\a{word \a\a\a\a} \a`, /limit of 5 MB/);
    await refuses('a.xml', '<a>'.repeat(5000), /more than 64 levels/);
  });
});
