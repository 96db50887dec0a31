// A sentence as a flat row of noun phrases, verb groups and single words, which patterns walk.
import type { Mention, ParsedFact } from '../../../document/corpus';
import type { PartOfSpeech, Phrase, Token } from '../../../language/token';
import { nounPhrases, verbGroups, type VerbGroup } from '../../../language/grammar';
import { dateLength } from './dates';
import { textOf } from './token-text';

export interface Unit extends Phrase {
  kind: 'noun' | 'verb' | 'word' | 'speech';
  written: string;
  /** In lower case. */
  text: string;
  /** Its last token. */
  head: Token;
  mentions: Mention[];
  date: boolean;
  group?: VerbGroup;
  /** The tokens in the brackets that follow it. */
  aside?: Phrase;
}

const LONGEST_TITLE = 10;
const NOMINAL: readonly PartOfSpeech[] = ['NOUN', 'PROPN', 'PRON', 'NUM'];

export function readUnits(fact: ParsedFact): Unit[] {
  const { tokens, mentions } = fact;
  const nounEnds = new Uint16Array(tokens.length);
  for (const { from, to } of nounPhrases(tokens)) nounEnds[from] = to;
  for (const { from, to } of mentions) nounEnds[from] = Math.max(to, nounEnds[from] ?? 0);
  const groups = new Map<number, VerbGroup>();
  for (const group of verbGroups(tokens)) groups.set(group.from, group);
  for (const { from } of mentions) groups.delete(from);
  const units: Unit[] = [];

  let at = 0;
  const take = (kind: Unit['kind'], from: number, to: number, date = false) => {
    const head = tokens[to - 1];
    at = to;
    if (!head) return;
    const written = to === from + 1 ? head.text : textOf(tokens, { from, to });
    const text = to === from + 1 ? head.lower : written.toLowerCase();
    const inside = kind === 'noun' ? mentions.filter((m) => m.from >= from && m.to <= to) : [];
    const group = kind === 'verb' ? groups.get(from) : undefined;
    units.push({
      kind,
      from,
      to,
      written,
      text,
      head,
      mentions: inside,
      date,
      group,
      aside: undefined,
    });
  };

  for (let token = tokens[at]; token; token = tokens[at]) {
    const close = closingMark(tokens, at);
    const nounEnd = reach(nounEnds, at);
    const dateEnd = at + dateLength(tokens, at);
    if (close !== undefined && token.text === '"') {
      take(
        isTitle(tokens.slice(at + 1, close)) ? 'noun' : 'speech',
        at + 1,
        Math.max(close, at + 2),
      );
      at = close + 1;
    } else if (close !== undefined) {
      const last = units.at(-1);
      if (last) last.aside ??= { from: at + 1, to: close };
      at = close + 1;
    } else if (dateEnd > at && dateEnd >= nounEnd) take('noun', at, dateEnd, true);
    else if (groups.has(at)) take('verb', at, groups.get(at)?.to ?? at + 1);
    else if (
      nounEnd > at &&
      token.lemma !== 'who' &&
      token.lemma !== 'which' &&
      !isBareThat(tokens, at, nounEnd)
    ) {
      // A phrase such as `the "live" index` may stop short of its closing quotation mark.
      const quotes = tokens.slice(at, nounEnd).filter(({ text }) => text === '"').length;
      take('noun', at, nounEnd);
      if (quotes % 2 === 1 && tokens[at]?.text === '"') at++;
    } else if (NOMINAL.includes(token.pos) && token.pos !== 'PRON') take('noun', at, at + 1);
    else take('word', at, at + 1);
  }
  return joinCompounds(units, tokens);
}

/** "A Danish" and "silent film" are one noun phrase, whose first part only looks like a name. */
function joinCompounds(units: readonly Unit[], tokens: readonly Token[]): Unit[] {
  const joined: Unit[] = [];
  for (const unit of units) {
    // A hyphen left hanging by a line break, as in "comedy- drama".
    const before = joined.at(-2);
    const hyphen = joined.at(-1);
    const hangs = hyphen?.text === '-' && before?.head.end === hyphen.head.start;
    if (hangs && before.kind === 'noun' && unit.kind === 'noun') {
      joined.splice(-2, 2, {
        ...unit,
        from: before.from,
        written: `${before.written}-${unit.written}`,
        text: `${before.text}-${unit.text}`,
        mentions: [...before.mentions, ...unit.mentions],
      });
      continue;
    }
    const last = joined.at(-1);
    const first = tokens[unit.from];
    const continues =
      unit.kind === 'noun' &&
      (first?.pos === 'ADJ' || first?.pos === 'NOUN') &&
      unit.head.pos === 'NOUN';
    if (continues && last?.kind === 'noun' && last.to === unit.from && /^an? /.test(last.text)) {
      const mentions = [...last.mentions, ...unit.mentions];
      joined[joined.length - 1] = {
        ...unit,
        from: last.from,
        written: `${last.written} ${unit.written}`,
        text: `${last.text} ${unit.text}`,
        mentions,
      };
    } else joined.push(unit);
  }
  return joined;
}

/** Past the start of a sentence, "that" is far more often a link than a thing. */
function isBareThat(tokens: readonly Token[], at: number, end: number): boolean {
  return (
    at > 0 && tokens[at]?.lemma === 'that' && (end === at + 1 || tokens[at - 1]?.pos !== 'ADP')
  );
}

/** The end of the phrase that starts here, together with all that overlap it. */
function reach(ends: Uint16Array, from: number): number {
  let to = Math.max(from, ends[from] ?? 0);
  for (let at = from + 1; at < to; at++) to = Math.max(to, ends[at] ?? 0);
  return to;
}

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['"', '"'],
]);

function closingMark(tokens: readonly Token[], at: number): number | undefined {
  const open = tokens[at]?.text ?? '';
  const close = CLOSERS.get(open);
  if (close === undefined) return undefined;
  let depth = 1;
  for (let next = at + 1; next < tokens.length; next++) {
    const text = tokens[next]?.text;
    if (text === close && --depth === 0) return next;
    if (text === open) depth++;
  }
  return undefined;
}

/** Quotation marks hold either a title, which is one name, or somebody's words. */
function isTitle(inside: readonly Token[]): boolean {
  const words = inside.filter(({ text }) => /^\p{L}/u.test(text));
  const long = words.filter(({ text }) => text.length > 4);
  return (
    words.length > 0 &&
    !(words.length < 3 && /^[!?,]$/.test(inside.at(-1)?.text ?? '')) &&
    inside.length <= LONGEST_TITLE &&
    [words[0], words.at(-1), ...long].every((word) => /^\p{Lu}/u.test(word?.text ?? ''))
  );
}
