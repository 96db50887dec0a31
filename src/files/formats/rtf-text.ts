// The words of an RTF file, and the control words that give them their structure.
import { Readable } from 'node:stream';
import type { Token } from 'rtf-stream-parser/dist/src/tokenize';
import { decode } from '../decode';
import { refuseLongText } from '../size';

export interface Style {
  isBold?: boolean;
  isRaised?: boolean;
  inNote?: boolean;
}

export interface RtfHandler {
  text(text: string, style: Style): void;
  control(word: string, value: number | undefined, style: Style): void;
}

interface Group extends Style {
  /** The part of the file that holds no text of the document, if it is in one. */
  aside?: string;
  /** The control words in force that hide text or strike it out. */
  hiding: string[];
  font?: number;
  style?: number;
  /** How many bytes follow a Unicode character for older programs. */
  fallback: number;
}

const [OPEN, CLOSE] = [0, 1];
const ASIDES =
  /^(?:fonttbl|colortbl|stylesheet|info|pict|object|fldinst|annotation|(?:head|foot)er[lrf]?|list(?:override)?table|nonshppict|nonesttables|xe|tc|sp)$/;
/** Marked as safe to skip, though a person sees them. */
const SEEN = /^(?:footnote|shpinst|nesttableprops)$/;
const HIDING = /^(?:v|strike|striked|deleted)$/;
const SYMBOLS = new Map(
  Object.entries({
    ...{
      tab: ' ',
      '~': ' ',
      emspace: ' ',
      enspace: ' ',
      _: '-',
      emdash: '—',
      endash: '–',
      bullet: '•',
    },
    ...{ lquote: '‘', rquote: '’', ldblquote: '“', rdblquote: '”', '\\': '\\', '{': '{', '}': '}' },
  }),
);
const CODE_PAGES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};
const CHARSETS: Record<number, number> = {
  ...{ 77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258 },
  ...{ 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250 },
};
const DEEPEST = 512;
const CHUNK = 16_384;

function* chunksOf(bytes: Uint8Array) {
  for (let at = 0; at < bytes.length; at += CHUNK)
    yield Buffer.from(bytes.subarray(at, at + CHUNK));
}

export async function readRtfText(
  name: string,
  bytes: Uint8Array,
  handler: RtfHandler,
): Promise<void> {
  const { Tokenize } = await import('rtf-stream-parser');
  const outer: Group[] = [];
  const fontPages = new Map<number | undefined, number | undefined>();
  const headingLevels = new Map<number | undefined, number>();
  let group: Group = { hiding: [], fallback: 1 };
  let [page, skip, size, isOptional] = [1252, 0, 0, false];
  let pending: Buffer[] = [];

  const write = (text: string) => {
    if (group.aside || group.hiding.length > 0) return;
    refuseLongText((size += text.length));
    handler.text(text, group);
  };
  // A character may take two bytes, each in a token of its own.
  const flush = () => {
    const own = fontPages.get(group.font) ?? page;
    if (pending.length > 0)
      write(decode(name, Buffer.concat(pending), CODE_PAGES[own] ?? `windows-${own}`));
    pending = [];
  };
  const control = (word: string, value?: number) => {
    const [isOn, symbol] = [value !== 0, SYMBOLS.get(word)];
    if (ASIDES.test(word) || (isOptional && !SEEN.test(word))) group.aside ??= word;
    else if (word === 'shptxt') group.aside = undefined;
    else if (symbol) write(symbol);
    else if (word === 'u') write(String.fromCharCode((value ?? 0) & 0xffff));
    else if (word === 'uc') group.fallback = value ?? 1;
    else if (word === 'ansicpg') page = value || page;
    else if (word === 'f' || word === 'deff') group.font = value;
    else if (word === 'fcharset') fontPages.set(group.font, CHARSETS[value ?? 0]);
    else if (word === 's' && !group.aside && headingLevels.has(value))
      handler.control('outlinelevel', headingLevels.get(value), group);
    else if (word === 's') group.style = value;
    else if (word === 'b') group.isBold = isOn;
    else if (/^(?:super|sub|nosupersub)$/.test(word)) group.isRaised = word === 'super';
    else if (word === 'footnote') group.inNote = true;
    else if (word === 'plain') Object.assign(group, { isBold: false, isRaised: false, hiding: [] });
    else if (HIDING.test(word))
      group.hiding = [...group.hiding.filter((one) => one !== word), ...(isOn ? [word] : [])];
    else if (!group.aside) handler.control(word, value, group);
    [isOptional, skip] = [word === '*', word === 'u' ? group.fallback : 0];
  };

  for await (const { type, word, param, data } of Readable.from(chunksOf(bytes)).pipe(
    new Tokenize(),
  ) as AsyncIterable<Token>) {
    if (data) {
      const level = group.aside === 'stylesheet' && /^ ?heading (\d)/i.exec(data.toString())?.[1];
      if (level) headingLevels.set(group.style, Number(level) - 1);
      if (word !== 'bin' && !group.aside) pending.push(data.subarray(skip));
      skip = Math.max(0, skip - data.length);
      continue;
    }
    flush();
    if (word) control(word, param);
    else if (Number(type) === OPEN && outer.push({ ...group }) > DEEPEST)
      throw new Error('It has no end of groups.');
    else if (Number(type) === CLOSE) [group, skip] = [outer.pop() ?? group, 0];
  }
  flush();
}
