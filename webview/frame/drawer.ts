// The selected item's evidence, and what can be done with it.
import type { ViewName } from '../../src/present/views/query';
import type { Selection } from '../../src/present/views/selection';
import { h, type Child } from '../dom';
import { iconButton, link, runs } from '../parts/controls';
import { quotes, relationTraits, triple } from '../parts/evidence';
import type { Ui } from '../ui';
import { expandEntity } from '../views/graph';

function entityDetails(ui: Ui, selection: Selection & { kind: 'entity' }, view: ViewName): Child {
  const { entity, about, names, chain } = selection;
  const showNeighbours = (): void => {
    if (view === 'graph') expandEntity(ui, entity.id);
    else ui.open('graph', { expanded: [entity.id] });
  };
  const split = () => ui.whatIf({ kind: 'split', entity: entity.id });
  return [
    h('p', 'traits', h('strong', '', entity.name), h('span', 'muted', about)),
    names.length > 1 && h('p', 'muted', `Written as: ${names.join(', ')}`),
    h(
      'p',
      'notes',
      link('Show neighbours', showNeighbours),
      chain !== undefined && link('Show chain', () => ui.open('chains', { lane: chain })),
      runs(link('Merge with…', () => ui.beginMerge(entity), 'Treat two entities as one')),
      names.length > 1 &&
        runs(link('Split', split, 'Treat its different names as different entities')),
    ),
  ];
}

function detailsOf(ui: Ui, selection: Selection, view: ViewName): Child {
  if (selection.kind === 'entity') return entityDetails(ui, selection, view);
  if (selection.kind === 'text') {
    return [h('p', '', h('strong', '', selection.title)), quotes(ui, selection.quotes)];
  }
  const { relation } = selection;
  const off = link(
    'Switch off',
    () => ui.whatIf({ kind: 'without', id: relation.id }),
    'Run again without it',
  );
  return [
    h('p', '', triple(relation)),
    h(
      'p',
      'finding',
      relationTraits(relation),
      relation.kept ? runs(off) : h('span', 'tag', 'rejected'),
      relation.reason && h('span', '', relation.reason),
    ),
    relation.quotes.items.length > 0
      ? quotes(ui, relation.quotes)
      : h('p', 'muted', 'No sentence was found for it.'),
  ];
}

export function drawer(ui: Ui, selection: Selection | undefined, view: ViewName): Child {
  // The other views already show an item's quotes where the item is.
  const needed = view === 'graph' || view === 'run' || selection?.kind === 'entity';
  if (!selection || !needed) return undefined;
  return [
    h('div', 'drawer-body', detailsOf(ui, selection, view)),
    iconButton('close', 'Clear the selection', () => ui.select()),
  ];
}
