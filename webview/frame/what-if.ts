import type { Difference, Result, WhatIf } from '../../src/present/views/what-if';
import { classes, h, withAttributes, type Child } from '../dom';
import { andMore, headerCell, link, runs } from '../parts/controls';
import { verdictChip } from '../parts/evidence';

import type { Ui } from '../ui';

const side = (name: string, { text, verdict }: Result): HTMLElement =>
  h(
    'div',
    '',
    h('h3', '', name),
    h('p', 'finding', h('strong', '', text), verdict && verdictChip(verdict)),
  );

const differenceRow = ({ name, before, after }: Difference): HTMLElement =>
  h(
    'tr',
    classes('', { changed: before !== after }),
    headerCell('row', name),
    h('td', '', before ?? '–'),
    h('td', '', after ?? '–'),
  );

function comparison({ results, tables }: WhatIf): Child {
  return [
    results && h('div', 'sides', side('Before', results.before), side('After', results.after)),
    tables.map(({ title, rows }) => {
      const heads = [title, 'Before', 'After'].map((name) => headerCell('col', name));
      const body = h('tbody', '', rows.items.map(differenceRow));
      return [
        h('table', 'grid differences', h('thead', '', h('tr', '', heads)), body),
        andMore(rows),
      ];
    }),
  ];
}

/** `open` where there is room for it; the graph and the chains need theirs. */
export function whatIfCard(ui: Ui, whatIf: WhatIf, open: boolean): HTMLElement {
  const { edits, summary } = whatIf;
  // The record after the change is still being made, so there is nothing to compare yet.
  const { running } = ui.state;
  const details = h('details', '', h('summary', '', h('strong', '', summary)), comparison(whatIf));
  details.open = open;
  const card = h(
    'section',
    'what-if',
    h(
      'div',
      'what-if-edits',
      h('span', 'tag', 'What if'),
      h(
        'div',
        '',
        edits.items.map((edit) => h('p', '', edit)),
        andMore(edits),
      ),
      runs(link('Undo', () => ui.command('undo'))),
    ),
    !running && details,
  );
  return withAttributes(card, { 'aria-label': 'What if' });
}
