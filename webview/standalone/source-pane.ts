// The source text beside the views of an exported page, where the editor would be.
import type { Fact, Inspection, Source } from '../../src/core/record/record';
import type { Span } from '../../src/core/record/range';
import { groupBy } from '../../src/core/lists';
import { classes, h, onClick, withAttributes, withVariable, type Child } from '../dom';

/** The browser lays out only the blocks in view, which keeps a whole book quick. */
const BLOCK_LENGTH = 4000;

interface Piece {
  span: Span;
  element: HTMLElement;
}

export class SourcePane {
  readonly element: HTMLElement;
  private readonly pieces: Piece[] = [];

  constructor(record: Inspection, choose: (fact: string) => void) {
    const { sources, facts, answer, steps } = record;
    const cited = new Set(answer?.facts ?? steps.flatMap((step) => step.facts));
    const factsIn = groupBy(facts, ({ span }) => [span.source]);
    const sentence = ({ id, span }: Fact, text: string): HTMLElement => {
      const element = h('span', classes('sentence', { cited: cited.has(id) }), text);
      this.pieces.push({ span, element });
      return onClick(element, () => choose(id));
    };
    const articles = sources.map((source, at) =>
      h('article', '', h('h2', '', source.name), blocksOf(source, factsIn.get(at) ?? [], sentence)),
    );
    this.element = withAttributes(h('aside', 'sources', articles), {
      'aria-label': 'Source text',
      tabindex: 0,
    });
  }

  /** Marks the sentences that hold these spans, and scrolls to the first. */
  mark(spans: readonly Span[]): void {
    const ahead = spans.toSorted((a, b) => b.source - a.source || b.start - a.start);
    let first: HTMLElement | undefined;
    for (const { span, element } of this.pieces) {
      const passed = (next?: Span): boolean =>
        next !== undefined && (next.source - span.source || next.end - span.start) <= 0;
      while (passed(ahead.at(-1))) ahead.pop();
      const next = ahead.at(-1);
      const marked = next?.source === span.source && next.start < span.end;
      element.classList.toggle('marked', marked);
      if (marked) first ??= element;
    }
    if (!first) return;
    const [item, pane] = [first.getBoundingClientRect(), this.element.getBoundingClientRect()];
    if (item.top < pane.top + 32 || item.bottom > pane.bottom)
      first.scrollIntoView({ block: 'center' });
  }
}

function blocksOf(
  { text }: Source,
  facts: Fact[],
  sentence: (fact: Fact, text: string) => HTMLElement,
): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  let [content, start, cursor]: [Child[], number, number] = [[], 0, 0];
  const close = (end: number): void => {
    const block = h('div', 'source-block', content, text.slice(cursor, end));
    blocks.push(withVariable(withAttributes(block, { dir: 'auto' }), 'length', end - start));
    [content, start, cursor] = [[], end, end];
  };
  for (const fact of facts.toSorted((a, b) => a.span.start - b.span.start)) {
    const { span } = fact;
    const newLine = text.slice(cursor, span.start).lastIndexOf('\n');
    if (newLine >= 0 && cursor - start > BLOCK_LENGTH) close(cursor + newLine + 1);
    content.push(text.slice(cursor, span.start), sentence(fact, text.slice(span.start, span.end)));
    cursor = span.end;
  }
  close(text.length);
  return blocks;
}
