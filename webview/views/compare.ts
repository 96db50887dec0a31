import type { CompareView, Contender } from '../../src/present/views/compare';
import { countOf } from '../../src/present/vocabulary';
import { h, withAttributes, type Child } from '../dom';
import { andMore, empty, headerCell } from '../parts/controls';
import { score, verdictChip, words } from '../parts/evidence';
import { selectable } from '../parts/targets';
import type { Ui } from '../ui';

const ROWS: Record<string, (contender: Contender) => Child> = {
  Answer: ({ outcome, status, problem }) => [
    h('p', outcome ? 'contender-answer' : 'muted', outcome?.text ?? 'No answer'),
    status !== 'complete' && h('p', 'finding', h('span', 'tag break', status), problem),
  ],
  Verdict: ({ outcome }) =>
    outcome && [
      h('p', 'finding', verdictChip(outcome.verdict), score('confidence', outcome.confidence)),
      h('p', 'muted', outcome.reason),
    ],
  Path: ({ path }) => path,
  Votes: ({ candidates }) =>
    candidates.items.length > 0 && [
      candidates.items.map(({ text, votes }) =>
        h('p', '', text, ' ', h('span', 'muted', countOf(votes, 'vote'))),
      ),
      andMore(candidates),
    ],
  Cost: ({ cost }) => cost,
  Time: ({ time }) => time,
};

export function compareView(ui: Ui, { summary, contenders, evidence }: CompareView): Child {
  if (contenders.length === 0) {
    return h(
      'div',
      'sheet',
      empty(ui.state.running ? 'No run has finished yet.' : 'No run finished.'),
    );
  }
  const none = () => h('span', 'muted', '–');
  const heads = contenders.map(({ method, model }) =>
    headerCell('col', h('strong', '', method), h('p', 'muted', model)),
  );
  const rows = Object.entries(ROWS).map(([name, cell]) => {
    const cells = contenders.map(cell);
    const filled = cells.map((content) => h('td', '', content || none()));
    return cells.some(Boolean) && h('tr', '', headerCell('row', name), filled);
  });
  const cited = evidence.items.map(({ quote, citedBy }) => {
    const text = h(
      'div',
      '',
      words(quote.runs),
      ' ',
      h('span', 'place', h('span', '', quote.location)),
    );
    const marks = citedBy.map((cites) => h('td', '', cites ? '● rests on it' : none()));
    return h(
      'tr',
      'cited',
      headerCell('row', selectable(h('div', 'quote-body', text), 'fact', quote.id)),
      marks,
    );
  });
  const table = h(
    'table',
    'grid comparison',
    h('thead', '', h('tr', '', h('td'), heads)),
    h('tbody', '', rows, cited),
  );
  const scroller = withAttributes(h('div', 'wide', table), { tabindex: 0 });
  return h('div', 'sheet', h('p', 'outcome-text long', summary), scroller, andMore(evidence));
}
