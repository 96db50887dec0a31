import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ModelError } from '../../../src/core/errors';
import { findPaths } from '../../../src/core/graph/paths/find';
import { pathText } from '../../../src/core/graph/paths/describe';
import { runOf } from '../../support/core';

/** Each edge is "from label to", and is its own id. */
function graphOf(edges, rejected = []) {
  const relations = [...edges, ...rejected].map((id) => {
    const [from, label, to] = id.split(' ');
    return { id, from, label, to, kind: 'explicit', kept: edges.includes(id), facts: [] };
  });
  const names = new Set(relations.flatMap(({ from, to }) => [from, to]));
  const mentions = [{ source: 0, start: 0, end: 1 }];
  return { entities: [...names].map((id) => ({ id, name: id, mentions })), relations };
}

async function search(
  subgraph,
  text,
  { set = {}, similarity, rating = () => 0, proposals = [], options } = {},
) {
  const extractor = {
    async proposePaths() {
      if (proposals instanceof Error) throw proposals;
      return proposals;
    },
    ratePaths: async (texts) => texts.map(rating),
  };
  const run = runOf('Some text.', { set, reasoner: { extractor } });
  if (similarity) run.similarity = { rank: async (_, texts) => texts.map(similarity) };
  const kept = await findPaths(run, { text }, subgraph, options);
  const find = (walk) =>
    run.record.paths.find(({ details }) => details.entities.join(' ') === walk);
  return { kept, find, ...run.record };
}

describe('findPaths', () => {
  it('ranks key entities by similarity, the question and the text, on word boundaries', async () => {
    const subgraph = graphOf(['Art likes Ann', 'Ann likes Bo', 'Bo likes Cy']);
    subgraph.entities[2].mentions = [];
    const similarity = (text) => ({ Art: 0.1, Bo: 0.5, Cy: 0.2 })[text] ?? 0;
    const { details } = await search(subgraph, "Did ANN's party start?", { similarity });
    assert.deepEqual(details.keyEntities, ['Ann', 'Cy', 'Art', 'Bo']);
  });

  it('starts from the best mean of out-degree and similarity', async () => {
    const subgraph = graphOf(['hub to a', 'hub to b', 'a to c']);
    const startWith = async (near) =>
      (await search(subgraph, 'Why?', { similarity: (text) => near[text] ?? 0 })).details
        .startEntity;
    assert.equal(await startWith({ c: 0.9, a: 0.4 }), 'hub');
    assert.equal(await startWith({ c: 0.9, a: 0.6 }), 'a');
  });

  it('marks a hop against its edge, and words it the way it was stated', async () => {
    const subgraph = graphOf(['Ines joined Guild', 'Raul left Guild']);
    const question = 'What links Ines and Raul?';
    const path = (await search(subgraph, question)).find('Ines Guild Raul');
    assert.deepEqual(
      path.details.hops.map(({ reversed }) => reversed),
      [false, true],
    );
    assert.equal(pathText(path, subgraph), 'Ines joined Guild; Raul left Guild');
    const forward = await search(subgraph, question, { set: { reverseHops: false } });
    assert.equal(forward.find('Ines Guild Raul'), undefined);
  });

  it('joins the relations of one hop with AND', async () => {
    const subgraph = graphOf(['Ines founded Guild', 'Ines leads Guild']);
    const { kept } = await search(subgraph, 'Who is Ines?');
    assert.deepEqual(
      kept.map((path) => pathText(path, subgraph)),
      ['Ines founded Guild AND Ines leads Guild'],
    );
  });

  it('joins consecutive key paths end to end, within maxHops', async () => {
    const subgraph = graphOf(['p r q', 'q r s', 's r t']);
    const { find } = await search(subgraph, 'Why?', { set: { maxHops: 2 } });
    assert.equal(find('q s t').details.generator, 'key-entities');
    assert.equal(find('p q s t'), undefined);
  });

  it('extends a similar path while it keeps enough of its similarity', async () => {
    // Each entity is one hop from s, so only an extension makes a longer path.
    const subgraph = graphOf(['s r a', 's r b', 's r c', 'a r b', 'b r c']);
    const extended = async (near) => {
      const set = { keyEntities: 1, reverseHops: false };
      const { paths } = await search(subgraph, 'Why?', {
        set,
        similarity: (text) => near[text] ?? 0,
      });
      return paths
        .filter(({ details }) => details.generator === 'extended')
        .map(({ details }) => details.entities.join(''));
    };
    const longer = { 's r a; a r b': 0.41, 's r a; a r b; b r c': 0.4 };
    assert.deepEqual(await extended({ 's r a': 0.8, ...longer }), ['sab']);
    assert.deepEqual(await extended({ 's r a': 0.6, ...longer }), ['sabc']);
    assert.deepEqual(await extended({ 's r a': 0.5, ...longer }), []);
  });

  it('keeps a proposal only if every hop is a kept edge, and says why not', async () => {
    const subgraph = graphOf(['s r a', 's r b', 'a r b'], ['b r c']);
    const proposals = [
      ['s', 'a', 'b'],
      ['b', 'c'],
      ['s', 'a', 's'],
    ];
    const { find } = await search(subgraph, 'Why?', { proposals, set: { keyEntities: 1 } });
    assert.equal(find('s a b').kept, true);
    assert.match(find('s b').details.reason, /same ends/);
    assert.match(find('b c').details.reason, /b → c, but not every hop/);
    assert.match(find('s a s').details.reason, /twice/);
  });

  it('scores similarity plus relevance, and drops a path inside a better, longer one', async () => {
    const subgraph = graphOf(['s r a', 'a r b']);
    const rated = (rating) =>
      search(subgraph, 'Why?', { similarity: () => 0.25, rating, set: { keyEntities: 1 } });
    const { kept, find } = await rated((text) => (text.includes(';') ? 0.5 : 0));
    assert.deepEqual(
      kept.map(({ id, score }) => [id, score]),
      [['p1', 0.75]],
    );
    assert.match(find('s a').details.reason, /contained/);
    assert.equal((await rated((text) => (text.includes(';') ? 0 : 0.5))).kept.length, 2);
  });

  it('goes on without proposals when that call fails', async () => {
    const proposals = new ModelError('timeout', 'It timed out.');
    const { kept, problems } = await search(graphOf(['s r a']), 'Why?', { proposals });
    assert.equal(kept.length, 1);
    assert.match(problems[0].message, /proposed no path/);
  });

  it('can leave the extractor out altogether', async () => {
    const { kept } = await search(graphOf(['Ines leads Guild']), 'Who leads Guild?', {
      proposals: new Error('It was asked.'),
      options: { askExtractor: false },
    });
    assert.equal(kept[0].details.relevance, 1);
  });

  it('bounds its work on a large graph, and says so', async () => {
    const subgraph = graphOf(Array.from({ length: 5000 }, (_, at) => `hub holds n${at}`));
    let rated = 0;
    const { kept, paths, details } = await search(subgraph, 'Where is n4321?', {
      rating: () => 0 * rated++,
    });
    assert.ok(kept[0].details.entities.includes('n4321'));
    assert.deepEqual([rated, paths.length - kept.length], [40, 60]);
    assert.match(details.notes.join('\n'), /reaches 5000 entities[^]*were pruned/);
  });

  it('reaches and rates every path when the search is not bounded', async () => {
    const subgraph = graphOf(Array.from({ length: 150 }, (_, at) => `hub holds n${at}`));
    let rated = 0;
    const set = { boundSearch: false, reverseHops: false };
    await search(subgraph, 'What does hub hold?', { set, rating: () => 0 * rated++ });
    assert.equal(rated, 150);
  });

  it('finds nothing in an empty graph', async () => {
    assert.deepEqual((await search(graphOf([]), 'Why?')).paths, []);
  });

  it('holds its invariants on any graph', async () => {
    const node = fc.constantFrom(...'bcdefghj');
    const edge = fc
      .tuple(node, fc.constantFrom('likes', 'sees'), node)
      .map((parts) => parts.join(' '));
    const set = fc.record({
      maxHops: fc.integer({ min: 1, max: 5 }),
      paths: fc.integer({ min: 1, max: 6 }),
      reverseHops: fc.boolean(),
    });
    const share = fc.func(fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10));
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(edge, { maxLength: 18 }),
        set,
        fc.array(fc.array(node, { maxLength: 7 })),
        share,
        async (edges, set, proposals, score) => {
          const subgraph = graphOf(edges.slice(2), edges.slice(0, 2));
          const options = {
            set,
            proposals,
            similarity: (text) => score(text),
            rating: (text) => score(text, 'rating'),
          };
          const { kept, paths } = await search(subgraph, 'Does b see c?', options);
          assert.deepEqual((await search(subgraph, 'Does b see c?', options)).paths, paths);
          assert.deepEqual(
            paths.filter((path) => !path.details.reason),
            kept,
          );
          assert.ok(kept.length <= set.paths);
          assert.deepEqual(
            kept,
            kept.toSorted((a, b) => b.score - a.score),
          );
          const ends = kept.map(({ details }) => details.entities[0] + details.entities.at(-1));
          assert.equal(new Set(ends).size, kept.length);
          for (const path of kept) {
            const { entities, hops } = path.details;
            assert.ok(hops.length >= 1 && hops.length <= set.maxHops);
            assert.equal(new Set(entities).size, hops.length + 1);
            hops.forEach(({ relations, reversed }, at) => {
              assert.ok(relations.length > 0 && (set.reverseHops || !reversed));
              for (const id of relations) {
                const {
                  from,
                  to,
                  kept: isKept,
                } = subgraph.relations.find((relation) => relation.id === id);
                assert.ok(isKept);
                assert.deepEqual(reversed ? [to, from] : [from, to], entities.slice(at, at + 2));
              }
            });
            const holdsIt = (other) => path.relations.every((id) => other.relations.includes(id));
            assert.ok(!kept.some((other) => other.score > path.score && holdsIt(other)));
          }
        },
      ),
      { seed: 11, numRuns: 200 },
    );
  });
});
