import type { Range } from '../../record/range';

export interface Word extends Range {
  text: string;
  /** An identifier is inline code, a URL, an address, a path or a dotted name. */
  shape: 'word' | 'number' | 'identifier' | 'mark';
}

/** Abbreviations that go before a name or number, and so do not end a sentence. */
export const TITLES =
  'Mr|Mrs|Ms|Messrs|Mme|Mlle|Dr|Prof|St|Mt|Ft|Gen|Col|Lt|Sgt|Capt|Cmdr|Adm|Maj|Gov|Sen|Rep|Rev|Hon|Pres|Fr|Hr|Nr|vs|cf|viz|approx|ca|bzw|ggf|vgl|inkl|evtl';
/** Abbreviations that may also end a sentence. */
export const SHORT_FORMS =
  'Jr|Sr|Inc|Ltd|Co|Corp|Bros|Dept|Univ|Ave|Blvd|Rd|Ph\\.D|etc|al|usw|Jan|Feb|Apr|Aug|Sept?|Oct|Nov|Dec|[Ff]igs?|[Vv]ols?|pp|Eq|Abs';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTER = String.raw`(?:[A-Za-z0-9_]|(?![\0-\x7f${UNSPACED}])[\p{L}\p{M}\p{N}\u00ad])`;
const RUN = `${LETTER}{1,256}`;
const URL_PART = String.raw`[^\s<>"()\u3000-\u303f\uff00-\uffef]`;

export const URL_PATTERN = String.raw`(?:https?:\/\/|ftp:\/\/|www\.)(?:${URL_PART}|\(${URL_PART}{0,80}\)){1,2000}(?<![.,;:!?'’”\]*])`;

const TOKEN = new RegExp(
  [
    // Most tokens are plain words or commas, and trying those first is much faster.
    `((?![Cc]annot)[A-Za-z][a-z]{0,24}(?=[,;]? ))|,`,
    String.raw`(${URL_PATTERN}|[#@]${RUN}(?:-${RUN}){0,8}|\.?(?:\/[\w.-]{0,80}\w){2,20}|[A-Z](?:\+\+|#)(?!\w))`,
    String.raw`((?:(?:\p{L}\.){2,8}|(?!I\.)\p{Lu}\.(?= \S)|(?:${TITLES}|${SHORT_FORMS})\.(?!$)|No\.(?= ?\d))(?!\p{L}))`,
    String.raw`(\d{1,40}(?:[.,:/-]\d{1,40}){0,12}(?:st|nd|rd|th|s|[KMB])?(?![\w]|-[A-Za-z]|[.,:]\d)|\d{1,20}(?:[.,:]\d{1,20}){0,4}(?=[a-z]{1,4}\b|[KMGT]i?B\b|[AP]M\b))`,
    String.raw`(${RUN}(?:(?:[-'&@#]|::|\.(?![A-Z][a-z])|(?<=\d)[:,](?=\d)|\/(?=[\w/-]{1,80}[.#]\w))${RUN}){0,24})`,
    String.raw`[${UNSPACED}]{1,64}|\.{2,8}|-{2,8}|\p{RI}{2}|\S(?:[\p{M}\p{Emoji_Modifier}]|\u200d\S){0,16}`,
  ].join('|'),
  'gu',
);

const CLITIC = /(?:n't|'(?:s|re|ve|ll|d|m)|(?<=^can)not)$/i;

function addWord(words: Word[], text: string, start: number): void {
  const cut = text.length > 2 ? (CLITIC.exec(text)?.index ?? 0) : 0;
  const stem = cut > 0 ? text.slice(0, cut) : text;
  const shape = /[_@#./]|::/.test(stem) ? 'identifier' : 'word';
  words.push({ text: stem, start, end: start + stem.length, shape });
  if (cut > 0) {
    words.push({
      text: text.slice(cut),
      start: start + cut,
      end: start + text.length,
      shape: 'word',
    });
  }
}

function addWords(words: Word[], text: string, offset: number): void {
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: found, 1: plain, 2: identifier, 3: abbreviation, 4: number, 5: word } = match;
    const start = offset + match.index;
    const end = start + found.length;
    const possessive = found === 's' && text[match.index - 1] === "'" && match.index + offset > 1;
    const last = possessive ? words.at(-1) : undefined;
    if (last && words.at(-2)?.end === last.start) {
      words[words.length - 1] = { text: "'s", start: last.start, end, shape: 'word' };
    } else if (plain) words.push({ text: found, start, end, shape: 'word' });
    else if (word) addWord(words, found, start);
    else if (identifier) words.push({ text: found, start, end, shape: 'identifier' });
    else if (number) words.push({ text: found, start, end, shape: 'number' });
    else {
      const shape = abbreviation || (found !== ',' && /\p{L}/u.test(found)) ? 'word' : 'mark';
      words.push({ text: found, start, end, shape });
    }
  }
}

/** Cuts text whose quotes are straight into words and marks. Each of `atoms` stays whole. */
export function tokenise(text: string, atoms: readonly Range[]): Word[] {
  const words: Word[] = [];
  let cursor = 0;
  for (const { start, end } of atoms) {
    addWords(words, text.slice(cursor, start), cursor);
    words.push({ text: text.slice(start, end), start, end, shape: 'identifier' });
    cursor = end;
  }
  addWords(words, text.slice(cursor), cursor);
  return words;
}
