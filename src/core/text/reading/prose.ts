import type { Range } from '../../inspection/record';
import { straighten } from '../words';

export interface Link extends Range {
  url: string;
}

const SPACE = /[\s\p{Cc}]/u;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/;
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
const COMPOSABLE = /[^][\p{M}\u1160-\u11ff]{0,30}/uy;

/** Text as a person reads it, built from pieces of a source, with the origin of each character. */
export class Prose {
  /** Ranges in `text` that are one word, such as inline code. */
  readonly atoms: Range[] = [];
  readonly links: Link[] = [];
  /** The spaces in `text` that were line ends. */
  readonly wraps: number[] = [];
  private readonly characters: string[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private gap: (Range & { wrap: boolean }) | undefined;
  private joined = '';

  constructor(private readonly source: string) {}

  get text(): string {
    if (this.joined.length !== this.characters.length) {
      this.joined = straighten(this.characters.join(''));
    }
    return this.joined;
  }

  get length(): number {
    return this.characters.length;
  }

  /** Appends a stretch of the source. */
  copy(start: number, end: number): this {
    const { source } = this;
    for (let at = start; at < end;) {
      let unit = source.charAt(at);
      if (unit === ' ' && !this.gap) {
        this.gap = { start: at, end: ++at, wrap: false };
        continue;
      }
      if (source.charCodeAt(at + 1) >= 0x300) {
        COMPOSABLE.lastIndex = at;
        const cluster = /[\ud800-\udfff\s]/.test(unit) ? unit : COMPOSABLE.exec(source)?.[0];
        unit = cluster?.slice(0, end - at) ?? unit;
      }
      if (unit > ' ' && unit <= '~' && unit.length === 1) this.push(unit, at, at + 1);
      else this.put(unit.length > 1 ? unit.normalize('NFC') : unit, at, at + unit.length);
      at += unit.length;
    }
    return this;
  }

  /** Appends text that stands for a stretch of the source; an empty stretch marks added context. */
  put(text: string, start: number, end = start): this {
    for (let index = 0; index < text.length; index++) {
      const character = text.charAt(index);
      if (character !== ' ' && INVISIBLE.test(character)) continue;
      if (character !== ' ' && !SPACE.test(character)) {
        this.push(character, start, end);
      } else {
        this.gap ??= { start, end, wrap: false };
        this.gap.end = end;
        this.gap.wrap ||= character === '\n' || character === '\r';
      }
    }
    return this;
  }

  /** The range of `text` that was appended since it had this length. */
  since(length: number): Range {
    return { start: this.characters[length] === ' ' ? length + 1 : length, end: this.length };
  }

  /** Where a range of `text` came from. */
  origin({ start, end }: Range): Range {
    return { start: this.starts[start] ?? 0, end: this.ends[end - 1] ?? 0 };
  }

  /** The same, widened over any markup that touches its ends. */
  outerOrigin({ start, end }: Range, whole: Range): Range {
    const inner = this.origin({ start, end });
    const before = this.characters[start - 1] === ' ' ? this.ends[start - 1] : inner.start;
    const after = end < this.length ? this.starts[end] : undefined;
    return { start: start === 0 ? whole.start : (before ?? inner.start), end: after ?? whole.end };
  }

  private push(character: string, start: number, end: number): void {
    const { gap } = this;
    this.gap = undefined;
    if (gap && this.length > 0 && !(gap.wrap && this.wrapsInsideWord(character))) {
      if (gap.wrap) this.wraps.push(this.length);
      this.push(' ', gap.start, gap.end);
    }
    this.characters.push(character);
    this.starts.push(start);
    this.ends.push(end);
  }

  private wrapsInsideWord(next: string): boolean {
    const tail = this.characters.slice(-2).join('');
    if (/^[\p{L}\d]-$/u.test(tail)) return /[\p{L}\d]/u.test(next);
    return UNSPACED.test(tail.slice(-1)) && UNSPACED.test(next);
  }
}
