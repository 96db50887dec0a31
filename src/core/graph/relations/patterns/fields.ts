// Table rows and fields, which read "Key: value; key: value".
import type { ParsedFact } from '../../../document/corpus';
import type { Phrase } from '../../../language/token';
import { canBe } from '../../../language/tagging/wink';
import type { End, Statement } from './statement';
import { textOf } from './token-text';

const LONGEST_KEY = 6;
const BLANK = /^(?:\W*|n\/a|none|null|tbd|unknown|see .*|as (?:\w+ )?(?:above|below)\W*)$/i;

interface Cell {
  key: string;
  value: Phrase;
}

/** The fields whose key comes up again in their source, and so is an attribute of many things. */
export function repeatedFields(facts: readonly ParsedFact[]): Set<ParsedFact> {
  const firsts = new Map<string, ParsedFact>();
  const repeated = new Set<ParsedFact>();
  for (const fact of facts.filter(({ form }) => form === 'field')) {
    const key = `${fact.span.source} ${fact.text.split(':', 1)[0]}`;
    const first = firsts.get(key);
    if (first) repeated.add(first).add(fact);
    else firsts.set(key, fact);
  }
  return repeated;
}

/** A row is about its first cell. A lone field is about its key, or what its context names. */
export function readFields(fact: ParsedFact, isRepeated: boolean): Statement[] {
  const cells = cellsOf(fact);
  const [first] = cells;
  let from: End;
  if (fact.form === 'row' && first && cells.length > 1) {
    // A bare number names nothing without its column.
    const isCount = /^\d{1,3}$/.test(textOf(fact.tokens, first.value));
    from = { fact, phrase: isCount ? { from: 0, to: first.value.to } : first.value };
    cells.shift();
  } else if (first && (fact.subjectPhrase?.from === 0 || fact.subjectEntity === undefined)) {
    const key = { fact, phrase: { from: 0, to: first.value.from - 1 } };
    const isBlank = first.key === '' || BLANK.test(textOf(fact.tokens, first.value));
    // "Added: a flag" and "chore: move the tests" say what was done, and equate nothing.
    const isDeed =
      (/\w\wed$/.test(first.key) && !canBe(first.key, 'NOUN')) ||
      fact.tokens[first.value.from]?.pos === 'VERB';
    return isBlank || isRepeated || isDeed
      ? []
      : [{ from: key, label: 'is', to: { fact, phrase: first.value }, facts: [fact] }];
  } else if (fact.subjectEntity !== undefined) from = { entity: fact.subjectEntity };
  else return [];

  return cells
    .filter(({ key, value }) => {
      // A badge's text only repeats its column's name.
      const text = textOf(fact.tokens, value).toLowerCase();
      return /^[^"]+$/.test(key) && text !== key && !BLANK.test(text);
    })
    .map(({ key, value }) => ({
      from,
      label: labelOf(key),
      to: { fact, phrase: value },
      facts: [fact],
    }));
}

/** "Has" reads well only before a noun, and a column may be headed by a product's name. */
function labelOf(key: string): string {
  if (/\b(?:by|in|on|at|to|from|of|with)$/.test(key)) return key;
  return canBe(key.slice(key.lastIndexOf(' ') + 1), 'NOUN') ? `has ${key}` : `${key}:`;
}

function cellsOf({ tokens }: ParsedFact): Cell[] {
  const cells: Cell[] = [];
  let from = 0;
  for (let to = 0; to <= tokens.length; to++) {
    if (to < tokens.length && !/^[;|]$/.test(tokens[to]?.text ?? '')) continue;
    const colon = tokens
      .slice(from, Math.min(to, from + LONGEST_KEY + 1))
      .findIndex(({ text }) => text === ':');
    const key = textOf(tokens, { from, to: from + Math.max(colon, 0) }).toLowerCase();
    if (from + colon + 1 < to) cells.push({ key, value: { from: from + colon + 1, to } });
    from = to + 1;
  }
  return cells;
}
