import type { Range } from '../record/range';
import { straighten } from '../language/words';

export interface Link extends Range {
  url: string;
}

const SPACE = /[\s\p{Cc}]/u;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/;
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
const COMPOSABLE = /[^][\p{M}\u1160-\u11ff]{0,30}/uy;
/** Words that need no change, short of a last letter that an accent may follow. */
const PLAIN = /^[!-~]+(?: [!-~]+){0,200}(?![^\0-\u02ff])/;
/** A terminal's colour code, as pasted with a log. */
const ESCAPE = '\u001b';
const COLOUR = /^\[[\d;]{0,20}m/;
const LONGEST_COPY = 512;

/** A part of the text, with the range of the source that it came from. */
interface Piece extends Range {
  text: string;
  /** Where it starts in the whole text. */
  at: number;
  /** Each character comes from its own place in the range, and not from all of it. */
  copied: boolean;
}

/** Text as a person reads it, built from pieces of a source, with the origin of each character. */
export class Prose {
  /** Ranges in `text` that are one word, such as inline code. */
  readonly atoms: Range[] = [];
  readonly links: Link[] = [];
  /** The spaces in `text` that were line ends. */
  readonly wraps: number[] = [];
  length = 0;
  private readonly pieces: Piece[] = [];
  private gap: (Range & { wrap: boolean }) | undefined;
  private joined = '';

  constructor(private readonly source: string) {}

  get text(): string {
    if (this.joined.length !== this.length) {
      this.joined = straighten(this.pieces.map(({ text }) => text).join(''));
    }
    return this.joined;
  }

  /** Appends a stretch of the source. */
  copy(start: number, end: number): this {
    const { source } = this;
    for (let at = start; at < end;) {
      const reach = source.slice(at, Math.min(end, at + LONGEST_COPY) + 1);
      const colour = reach.startsWith(ESCAPE) ? COLOUR.exec(reach.slice(1))?.[0] : undefined;
      if (colour) {
        at += ESCAPE.length + colour.length;
        continue;
      }
      const plain = PLAIN.exec(reach)?.[0]
        .slice(0, Math.min(end - at, LONGEST_COPY))
        .trimEnd();
      let unit = plain ?? source.charAt(at);
      if (!plain && source.charCodeAt(at + 1) >= 0x300) {
        COMPOSABLE.lastIndex = at;
        const cluster = /[\ud800-\udfff\s]/.test(unit) ? unit : COMPOSABLE.exec(source)?.[0];
        unit = cluster?.slice(0, end - at) ?? unit;
      }
      if (plain) this.push(plain, at, at + plain.length, true);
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
    return { start: this.characterAt(length) === ' ' ? length + 1 : length, end: this.length };
  }

  /** Where a range of `text` came from. */
  origin({ start, end }: Range): Range {
    return { start: this.startOf(start) ?? 0, end: this.endOf(end - 1) ?? 0 };
  }

  /** The same, widened over any markup that touches its ends. */
  outerOrigin({ start, end }: Range, whole: Range): Range {
    const before =
      this.characterAt(start - 1) === ' ' ? this.endOf(start - 1) : this.startOf(start);
    return {
      start: start === 0 ? whole.start : (before ?? 0),
      end: this.startOf(end) ?? whole.end,
    };
  }

  private startOf(index: number): number | undefined {
    const piece = this.pieceAt(index);
    return piece?.copied ? piece.start + index - piece.at : piece?.start;
  }

  private endOf(index: number): number | undefined {
    const piece = this.pieceAt(index);
    return piece?.copied ? piece.start + index - piece.at + 1 : piece?.end;
  }

  private characterAt(index: number): string {
    const piece = this.pieceAt(index);
    return piece?.text.charAt(index - piece.at) ?? '';
  }

  private pieceAt(index: number): Piece | undefined {
    if (index < 0 || index >= this.length) return undefined;
    let low = 0;
    for (let high = this.pieces.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((this.pieces[middle]?.at ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    return this.pieces[low];
  }

  private push(text: string, start: number, end: number, copied = false): void {
    const { gap } = this;
    this.gap = undefined;
    if (gap && this.length > 0 && !(gap.wrap && this.wrapsInsideWord(text.charAt(0)))) {
      if (gap.wrap) this.wraps.push(this.length);
      this.push(' ', gap.start, gap.end);
    }
    this.pieces.push({ text, at: this.length, start, end, copied });
    this.length += text.length;
  }

  private wrapsInsideWord(next: string): boolean {
    const last = this.characterAt(this.length - 1);
    if (last !== '-') return UNSPACED.test(last) && UNSPACED.test(next);
    return /^[\p{L}\d]{2}$/u.test(this.characterAt(this.length - 2) + next);
  }
}

/** A question or other loose text in the form that facts have, however it was typed or saved. */
export const asRead = (text: string): string => new Prose(text).copy(0, text.length).text;
