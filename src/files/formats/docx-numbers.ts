// Word stores no clause's number. It counts them as it shows the page, and so does this.
import type { Element, ParentNode } from 'domhandler';
import { allOf, childrenOf, firstOf } from './office';

const valueOf = (parent: Element | undefined, name: string) =>
  childrenOf(parent, name)[0]?.attribs['w:val'];
const byId = (elements: readonly Element[], id: string) =>
  new Map(elements.map((one) => [one.attribs[`w:${id}`], one]));

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_SPELLED = 4000;
const LEVELS = 9;
const LONGEST_LABEL = 100;

function roman(count: number): string {
  const [letters, worth] = ROMAN.find(([, least]) => count >= least) ?? [];
  return worth ? letters + roman(count - worth) : '';
}

function spelled(count: number, format = ''): string {
  if (format === 'decimalZero') return String(count).padStart(2, '0');
  if (!/Roman|Letter/.test(format) || !(count >= 1 && count <= LARGEST_SPELLED))
    return String(count);
  const letter = String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  const lower = format.endsWith('Roman') ? roman(count) : letter;
  return format.startsWith('upper') ? lower.toUpperCase() : lower;
}

export class Numbering {
  private readonly styles;
  private readonly lists;
  private readonly schemes;
  /** Lists of one scheme count on from each other, unless one says that it starts again. */
  private readonly counts = new Map<Element, number[]>();
  private readonly restarted = new Set<Element>();

  constructor(numbering: ParentNode, styles: ParentNode) {
    this.styles = byId(allOf(styles, 'style'), 'styleId');
    this.lists = byId(allOf(numbering, 'num'), 'numId');
    this.schemes = byId(allOf(numbering, 'abstractNum'), 'abstractNumId');
  }

  /** What a style, or one that it is based on, says of its numbering. */
  private inherited(id: string | undefined, name: string, room = 20): string | undefined {
    const style = id !== undefined && room > 0 ? this.styles.get(id) : undefined;
    return (
      style &&
      (valueOf(firstOf(style, 'numPr'), name) ??
        this.inherited(valueOf(style, 'basedOn'), name, room - 1))
    );
  }

  /** Counts a paragraph, and gives the label that Word shows before it, if that is no bullet. */
  next(own: { style?: string; list?: string; level?: string }): string | undefined {
    const schemeOf = (id?: string) =>
      this.schemes.get(valueOf(this.lists.get(id), 'abstractNumId'));
    const id = own.list ?? this.inherited(own.style, 'numId');
    const linked = valueOf(schemeOf(id), 'numStyleLink');
    const scheme = schemeOf(linked ? this.inherited(linked, 'numId') : id);
    if (id === undefined || !scheme) return undefined;
    const [levels, overrides] = [
      childrenOf(scheme, 'lvl'),
      childrenOf(this.lists.get(id), 'lvlOverride'),
    ];
    const find = (all: Element[], at: number) =>
      all.find(({ attribs }) => Number(attribs['w:ilvl']) === at);
    const levelAt = (at: number) => firstOf(find(overrides, at), 'lvl') ?? find(levels, at);
    const startOf = (at: number) =>
      Number(valueOf(find(overrides, at), 'startOverride') ?? valueOf(levelAt(at), 'start') ?? 0);
    const styled =
      own.style &&
      levels.find((level) => valueOf(level, 'pStyle') === own.style)?.attribs['w:ilvl'];
    const depth = Number(own.level ?? styled ?? this.inherited(own.style, 'ilvl') ?? 0);
    const [level, override] = [levelAt(depth), find(overrides, depth)];
    if (!level || !(depth >= 0 && depth < LEVELS)) return undefined;

    const before = this.counts.get(scheme) ?? [];
    const restarts =
      override && valueOf(override, 'startOverride') && !this.restarted.has(override);
    if (override) this.restarted.add(override);
    const counts = Array.from({ length: depth }, (_, at) => before[at] ?? startOf(at));
    counts.push(restarts || before[depth] === undefined ? startOf(depth) : before[depth] + 1);
    this.counts.set(scheme, counts);
    if (valueOf(level, 'numFmt') === 'bullet') return undefined;
    const isLegal = firstOf(level, 'isLgl') !== undefined;
    return valueOf(level, 'lvlText')
      ?.slice(0, LONGEST_LABEL)
      .replace(/%(\d)/g, (_, place: string) => {
        const format = valueOf(levelAt(Number(place) - 1), 'numFmt');
        return format === 'none'
          ? ''
          : spelled(counts[Number(place) - 1] ?? 1, isLegal ? '' : format);
      });
  }
}
