import assert from 'node:assert/strict';
import fc from 'fast-check';
import { align } from '../../../src/present/editor/alignment';

const [FERRY, PUMP, YARD] = [
  'The ferry left at noon.',
  'The pump was built in May.',
  'North Yard paid for it.',
];
const TEXT = `${FERRY} ${PUMP}\n\n${YARD}\n`;

const rangeOf = (text, part) => ({
  start: text.indexOf(part),
  end: text.indexOf(part) + part.length,
});
const cut = (text, range) => range && text.slice(range.start, range.end);

const followed = (part, edited, recorded = TEXT, offset?) =>
  cut(edited, align(recorded, edited, offset).follow(rangeOf(recorded, part)));
const remains = (part, edited, recorded = TEXT, offset?) =>
  cut(edited, align(recorded, edited, offset).remains(rangeOf(recorded, part)));

describe('aligning a record with an edited document', () => {
  it('follows a sentence past edits on both sides of it', () => {
    const edited = `# Log 😀\n\n${TEXT.replace('noon', 'dawn').replace('paid', 'asked')}`;
    assert.equal(followed(PUMP, edited), PUMP);
  });

  it('follows it past a new sentence that starts with the same word', () => {
    assert.equal(followed(FERRY, `The tide was low. ${TEXT}`), FERRY);
  });

  it('follows a move', () => {
    const edited = `${YARD}\n\n${FERRY} ${PUMP}\n`;
    for (const part of [FERRY, PUMP, YARD]) assert.equal(followed(part, edited), part);
  });

  it('takes a dropped BOM, other line ends and new wrapping for no change', () => {
    const recorded = `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`;
    assert.equal(followed(YARD, TEXT, recorded), YARD);
    assert.equal(
      followed(PUMP, TEXT.replace('was built', 'was\nbuilt')),
      'The pump was\nbuilt in May.',
    );
  });

  for (const [how, changed] of Object.entries({
    'a word is replaced': 'The pump was built in June.',
    'a word is added': 'The pump was not built in May.',
    'a word is put before it': 'Perhaps The pump was built in May.',
    'a word is lengthened': 'The pump was built in Mayo.',
  })) {
    it(`loses a sentence when ${how}, and finds what stands there`, () => {
      const edited = TEXT.replace(PUMP, changed);
      assert.equal(followed(PUMP, edited), undefined);
      assert.equal(remains(PUMP, edited), changed);
      assert.equal(followed(YARD, edited), YARD);
    });
  }

  it('loses a list item that is continued', () => {
    assert.equal(
      followed('Pump built', '- Pump built badly\n- Paid', '- Pump built\n- Paid'),
      undefined,
    );
  });

  for (const [item, edited, survives] of [
    ['The fee is $5', 'The fee is $5,000', false],
    ['wait: 2', 'wait: 2.5', false],
    ['Dogs may board', 'Dogs may board, but only at night', false],
    ['Dogs may board.', '~~Dogs may board.~~', false],
    ['Dogs may board', 'Dogs may board.', true],
    ['Dogs may "board."', 'Dogs may "board." Cats may not.', true],
  ]) {
    it(`${survives ? 'follows' : 'loses'} ${item} in ${edited}`, () => {
      const listOf = (first) => `- ${first}\n- Paid in full`;
      assert.equal(followed(item, listOf(edited), listOf(item)), survives ? item : undefined);
    });
  }

  it('loses a selection whose last number has grown', () => {
    assert.equal(followed('the wait is 30', 'So the wait is 300', 'the wait is 30', 3), undefined);
  });

  it('does not take an identical sentence elsewhere for a deleted one', () => {
    const recorded = `${FERRY}\n\n${PUMP}\n\n${YARD}\n\n${PUMP}\n`;
    assert.equal(followed(PUMP, `${FERRY}\n\n${YARD}\n\n${PUMP}\n`, recorded), undefined);
  });

  it('follows Chinese sentences', () => {
    const recorded = '渡轮中午出发。水泵五月造好。船厂付了钱。';
    const edited = `今天下雨。${recorded.replace('付了', '没付')}`;
    assert.equal(followed('水泵五月造好。', edited, recorded), '水泵五月造好。');
    assert.equal(followed('船厂付了钱。', edited, recorded), undefined);
  });

  it('places a selection at the copy that was selected', () => {
    const document = `Intro. ${TEXT}${TEXT}`;
    const second = document.lastIndexOf(PUMP);
    assert.equal(align(PUMP, document, second - 3).follow({ start: 0, end: 3 }).start, second);
  });

  it('finds an edited selection without its surroundings', () => {
    const selected = `${PUMP}\n\n${YARD}`;
    const edited = `${TEXT.replace('May', 'June').trim()} More follows.`;
    assert.equal(followed(YARD, edited, selected, 24), YARD);
    assert.equal(remains(selected, edited, selected, 24), selected.replace('May', 'June'));
  });

  it('never places a range on other words, whatever the edits', () => {
    const edit = fc.tuple(
      fc.nat(TEXT.length),
      fc.nat(12),
      fc.constantFrom('', ' The ', 'x', '.\n', PUMP),
    );
    const squeezed = (text) => text.replace(/\s/g, '');
    fc.assert(
      fc.property(
        fc.array(edit, { maxLength: 4 }),
        fc.constantFrom(FERRY, PUMP, YARD),
        (edits, part) => {
          const edited = edits.reduce(
            (text, [at, length, added]) => text.slice(0, at) + added + text.slice(at + length),
            TEXT,
          );
          assert.equal(squeezed(followed(part, edited) ?? part), squeezed(part));
        },
      ),
      { seed: 7, numRuns: 500 },
    );
  });
});
