import type { StepItem, StepLink } from '../../src/present/views/steps';
import { classes, h, withAttributes, type Child } from '../dom';
import type { Ui } from '../ui';
import { andMore, link } from './controls';
import { quote, reference, score, verdictChip, words } from './evidence';
import { selectable } from './targets';

export const stepLink = (ui: Ui, { id, number, verdict }: StepLink, label = `step ${number}`) =>
  link(label, () => ui.goTo({ kind: 'step', id }), `Step ${number}: ${verdict}`);

const listed = (ui: Ui, lead: string, links: StepLink[]): Child =>
  links.length > 0 &&
  h(
    'span',
    '',
    lead,
    links.map((step, at) => [at > 0 ? ', ' : ' ', stepLink(ui, step)]),
  );

/** With `brief`, sentences that the answer cites are referred to by number and not quoted again. */
export function stepCard(ui: Ui, step: StepItem, brief = false): HTMLElement {
  const { id, number, verdict, reason, premises, fallsWith, firstBreak } = step;
  const sound = premises.filter((premise) => !fallsWith.some((broken) => broken.id === premise.id));
  const cited = step.quotes.items.filter(({ citation }) => brief && citation);
  const claim = withAttributes(h('div', 'claim', words(step.runs)), { dir: 'auto' });
  const card = h(
    'li',
    classes('step', { 'first-break': firstBreak, fallen: fallsWith.length }),
    h('span', 'step-number', number ?? '–'),
    h(
      'div',
      'step-body',
      selectable(claim, 'step', id),
      h(
        'p',
        'finding',
        verdictChip(verdict),
        firstBreak && h('span', 'tag break', 'first break'),
        h('span', '', reason),
        score('claim', step.confidence),
      ),
      step.quotes.items.map((item) => !cited.includes(item) && quote(ui, item)),
      andMore(step.quotes),
      h(
        'p',
        'notes',
        listed(ui, 'Falls with', fallsWith),
        listed(ui, 'Rests on', sound),
        cited.map(reference),
      ),
    ),
  );
  return withAttributes(card, { 'data-verdict': verdict });
}
