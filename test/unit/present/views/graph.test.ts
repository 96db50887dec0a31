import assert from 'node:assert/strict';
import fc from 'fast-check';
import { resolveSettings } from '../../../../src/core/record/settings';
import { MOST_NODES, thresholdOf } from '../../../../src/present/views/graph-scope';
import { layOut } from '../../../../src/present/views/layout';
import { present } from '../../../../src/present/views/present';
import { askRecord, bookRecord, recordOf } from '../../../support/view-records';

const graphOf = (record, query = {}) => present(record, { view: 'graph', ...query }).body;
const edgesOf = (query) =>
  graphOf(askRecord(), query)
    .drawing.edges.map(({ id }) => id)
    .sort();

describe('the Graph view', () => {
  it("opens on the answer's paths, which read in order", () => {
    assert.deepEqual(edgesOf({}), ['r1', 'r2', 'r3', 'r6']);
    const { nodes } = graphOf(askRecord()).drawing;
    assert.deepEqual(
      nodes.toSorted((a, b) => a.box.y - b.box.y).map(({ label }) => label),
      ['night ferry', 'Skarvik', 'Utholm', 'Ingrid Sand'],
    );
  });

  it('adds the causes of a why-answer, and falls back on the kept paths with no answer', () => {
    const ids = (record) =>
      graphOf(record)
        .drawing.edges.map(({ id }) => id)
        .sort();
    const why = { ...askRecord(), candidates: [] };
    why.answer = {
      ...why.answer,
      facts: ['f4'],
      details: { causes: [{ fact: 'f6', explains: 'f4' }] },
    };
    why.relations[4].details = { cause: 'to' };
    assert.deepEqual(ids(why), ['r4', 'r5']);
    assert.deepEqual(ids({ ...why, answer: undefined }), ['r1', 'r2', 'r3', 'r6']);
  });

  it('says in words that a relation is implicit and unverified', () => {
    const edge = graphOf(askRecord()).drawing.edges.find(({ id }) => id === 'r6');
    assert.equal(edge.label, '? sails to (0.82)');
    assert.match(edge.description, /implicit, unverified, confidence 0.82/);
  });

  it('hides and shows implicit relations as the slider moves, and never explicit ones', () => {
    assert.deepEqual(edgesOf({ threshold: 1 }), ['r1', 'r2', 'r3']);
    assert.deepEqual(edgesOf({ threshold: 0.4 }), ['r1', 'r2', 'r3', 'r6', 'r7']);
  });

  it("starts the slider at the run's own threshold", () => {
    assert.equal(thresholdOf(recordOf()), resolveSettings({}).relationThreshold);
  });

  it('counts the relations that expanding a node would add, and adds them', () => {
    const { nodes } = graphOf(askRecord()).drawing;
    assert.equal(nodes.find(({ id }) => id === 'e4').hidden, 1);
    assert.deepEqual(edgesOf({ expanded: ['e4', 'gone'] }), ['r1', 'r2', 'r3', 'r4', 'r6']);
  });

  it('moves nothing on a click, and draws an item that comes into focus', () => {
    const clicked = graphOf(askRecord(), { selected: { kind: 'entity', id: 'e4' } });
    assert.deepEqual(clicked, graphOf(askRecord()));
    assert.ok(edgesOf({ focus: { kind: 'fact', id: 'f6' } }).includes('r5'));
  });

  it('draws a readable part of a book, finds any entity in it, and says when it is full', () => {
    const book = bookRecord();
    assert.match(graphOf(book).caption, /^Best connected: \d\d? of 20,001 entities/);
    const found = graphOf(book, { search: 'port 9876' }).drawing.nodes;
    assert.deepEqual(
      found.map(({ label }) => label),
      ['port 9876', 'sailor 9876'],
    );
    const full = graphOf(book, { expanded: Array(40).fill('hub') });
    assert.equal(full.drawing.nodes.length, MOST_NODES);
    assert.match(full.caption, /full/);
  });
});

describe('the layout', () => {
  const word = fc.constantFrom('a', 'harbour', 'WWW', '港口管理局', '🚢', 'x'.repeat(70));
  const label = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
  const end = (count) => fc.nat(count - 1).map(String);
  const graph = (count) =>
    fc.tuple(
      fc.array(label, { minLength: count, maxLength: count }),
      fc.array(fc.record({ from: end(count), to: end(count), label, backwards: fc.boolean() }), {
        maxLength: 60,
        size: 'max',
      }),
    );
  const draw = ([labels, edges]) =>
    layOut(
      labels.map((label, at) => ({ id: `${at}`, label })),
      edges.map((edge, at) => ({ ...edge, id: `${at}` })),
    );
  const overlap = (a, b) =>
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

  function assertClear(input) {
    const { nodes, edges, width, height } = draw(input);
    const boxes = [...nodes, ...edges].map(({ box }) => box);
    assert.equal(boxes.length, input[0].length + input[1].length);
    for (const [at, box] of boxes.entries()) {
      assert.equal(
        boxes.slice(at + 1).find((other) => overlap(box, other)),
        undefined,
      );
      assert.ok(box.x + box.width / 2 <= width + 1 && box.y + box.height / 2 <= height + 1);
    }
    for (const { line, arrow, box, from, to } of edges) {
      assert.doesNotMatch(line + arrow, /NaN/);
      if (from !== to)
        assert.match(line, new RegExp(`[ L]${box.x},${box.y}[QL]`), 'A line misses its label.');
    }
  }

  it('overlaps no labels at 40 nodes', () => {
    fc.assert(fc.property(graph(40), assertClear), { seed: 11, numRuns: 15, endOnFailure: true });
  });

  it('copes with loops and many relations between the same entities', () => {
    const few = graph(4).map(([labels, edges]) => [labels, edges.slice(0, 12)]);
    fc.assert(fc.property(few, assertClear), { seed: 12, numRuns: 80, endOnFailure: true });
  });

  it('is the same each time', () => {
    const [input] = fc.sample(graph(25), { seed: 13, numRuns: 1 });
    assert.deepEqual(draw(input), draw(input));
  });
});
