import { pathLine } from '../../src/present/views/items';
import { RUN_LISTS, type RunList } from '../../src/present/views/query';
import type { CallItem, RunView } from '../../src/present/views/run';
import { formatTime } from '../../src/present/views/words';
import { countOf } from '../../src/present/vocabulary';
import { h, withAttributes, type Child } from '../dom';
import { bar, empty, headerCell, pager, section, tabList } from '../parts/controls';
import { relationTraits, score, triple } from '../parts/evidence';
import { selectable } from '../parts/targets';
import type { Ui } from '../ui';

const LISTS: Record<RunList, { title: string; noun: string; none: string }> = {
  calls: { title: 'Model calls', noun: 'calls', none: 'This run called no model.' },
  rejected: { title: 'Rejected relations', noun: 'relations', none: 'No relation was rejected.' },
  pruned: { title: 'Pruned paths', noun: 'paths', none: 'No path was pruned.' },
};

const NO_REASON = 'The record gives no reason.';

/** Focusable, so that the keyboard can scroll it. */
const transcript = (text: string): HTMLElement =>
  withAttributes(h('pre', '', text), { tabindex: 0 });

function callRow(call: CallItem): HTMLElement {
  const { number, task, cached, prompt, reply, error, promptTokens, replyTokens, ms } = call;
  const tokens = (promptTokens ?? 0) + (replyTokens ?? 0);
  const cost = [
    tokens > 0 && `${call.estimated ? 'about ' : ''}${countOf(tokens, 'token')}`,
    ms !== undefined && formatTime(ms),
  ];
  const sent = [
    call.model,
    call.version !== undefined && `prompt version ${call.version}`,
    call.sample !== undefined && `sample ${call.sample}`,
    call.temperature !== undefined && `temperature ${call.temperature}`,
  ];
  const heading = h(
    'span',
    'call-heading',
    h('span', 'muted', `${number}`),
    h('strong', '', task),
    cached && h('span', 'tag', 'cached'),
    error && h('span', 'tag break', 'failed'),
    h('span', 'call-reply', (error ?? reply)?.slice(0, 200)),
    h('span', 'muted', cost.filter(Boolean).join(' · ')),
  );
  const parts = Object.entries({ Prompt: prompt, Reply: reply, Error: error }).flatMap(
    ([name, text]) => (text === undefined ? [] : [h('h3', '', name), transcript(text)]),
  );
  const body = parts.length > 0 ? parts : h('p', 'hint', 'The record holds no text of this call.');
  const about = h('p', 'hint', sent.filter(Boolean).join(' · '));
  return h('details', 'call', h('summary', '', heading), h('div', 'opened', about, body));
}

function rowsOf({ listing }: RunView): HTMLElement[] {
  const discarded = (title: Child, traits: Child, reason = NO_REASON) =>
    h('div', 'discarded', h('div', '', title), h('div', 'finding', traits, h('span', '', reason)));
  switch (listing.list) {
    case 'calls':
      return listing.items.map(callRow);
    case 'rejected':
      return listing.items.map((item) =>
        selectable(discarded(triple(item), relationTraits(item), item.reason), 'relation', item.id),
      );
    case 'pruned':
      return listing.items.map((item) =>
        selectable(
          discarded(pathLine(item), score('path', item.score), item.reason),
          'path',
          item.id,
        ),
      );
  }
}

export function runView(ui: Ui, view: RunView): Child {
  const { about, stages, reasoning, counts, listing } = view;
  const facts = about.map(({ name, value }) => [h('dt', '', name), h('dd', '', value)]);
  const timeline = stages.map(({ name, time, share, start }) =>
    h('tr', '', headerCell('row', name), h('td', '', bar(share, start)), h('td', '', time)),
  );
  const lists = RUN_LISTS.map((list) => ({
    label: [LISTS[list].title, h('span', 'count', counts[list].toLocaleString('en'))],
    chosen: list === listing.list,
    choose: () => ui.refine({ list, page: 0 }),
  }));
  const rows = rowsOf(view);
  const { noun, none } = LISTS[listing.list];
  return h(
    'div',
    'sheet',
    h(
      'div',
      'columns',
      timeline.length > 0 &&
        h('div', '', section('Stages', h('table', 'stages', h('tbody', '', timeline)))),
      h('div', '', section('About', h('dl', 'about', facts))),
    ),
    reasoning &&
      section("The model's own reasoning", transcript(reasoning), {
        hint: 'As the model wrote it. Steps shows which parts of it hold.',
      }),
    h(
      'section',
      'section',
      h(
        'div',
        'section-heading',
        tabList('segments', 'List', lists),
        pager(ui, listing.paging, noun),
      ),
      rows.length > 0 ? rows : empty(none),
    ),
  );
}
