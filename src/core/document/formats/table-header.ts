// Whether a row names the columns beneath it, where the file does not say.
import {
  isColumnWord,
  isFullName,
  isLabel,
  isNoun,
  isSentence,
  isValue,
  kindOf,
  unitOf,
  type Kind,
} from './table-cells';

export type Row = readonly string[];

const MOST = 0.6;
const mostly = <T>(all: readonly T[], test: (one: T) => boolean) =>
  all.length > 0 && all.filter(test).length >= MOST * all.length;
const familyOf = (kind: Kind) => (kind === 'year' ? 'number' : kind);

const isEvenlyCased = (cells: Row) =>
  ![/^\p{Lu}\p{Ll}/u, /^\p{Ll}/u].every((start) => cells.some((cell) => start.test(cell)));

const columnOf = (body: readonly Row[], at: number) =>
  body.map((row) => row[at] ?? '').filter((cell) => kindOf(cell) !== 'blank');

/** How many of a row's cells differ in kind from the values under them, and how many match. */
export function contrast(row: Row, body: readonly Row[]): { unlike: number; like: number } {
  let [unlike, like] = [0, 0];
  for (const [at, cell] of row.entries()) {
    const [own, kinds] = [kindOf(cell), columnOf(body, at).map(kindOf)];
    if (own === 'blank' || !mostly(kinds, isValue)) continue;
    const alike = own === 'year' ? kinds : kinds.filter(isValue).map(familyOf);
    if (own === 'year' ? mostly(alike, (kind) => kind === own) : alike.includes(own)) like++;
    else unlike++;
  }
  return { unlike, like };
}

/** Figures that rise in even steps, as sizes or weeks along the top of a table do. */
function isScale(row: Row = []): boolean {
  const [first = NaN, second = NaN, ...rest] = row.slice(1).filter(Boolean).map(Number);
  const step = second - first;
  return step > 0 && rest.length > 0 && rest.every((one, at) => one === second + step * (at + 1));
}

/** Keys beside their values lose little if a header is missed, and much if one is imagined. */
function headsPairs([key = '', name = '']: Row, body: readonly Row[]): boolean {
  const [keys, values] = [columnOf(body, 0), columnOf(body, 1)];
  if (key.endsWith(':') || isValue(kindOf(key)) || isFullName(key) || values.includes(name))
    return false;
  const overThings = isLabel(key) && mostly(keys, (cell) => !isLabel(cell));
  const kinds = values.map(kindOf);
  if (isValue(kindOf(name))) {
    const isPeriod = /year|date/.test(kindOf(name)) && kinds.every((kind) => kind === 'number');
    return isPeriod && (overThings || (isNoun(key) && !/year|date|period/i.test(key)));
  }
  if (isSentence(name) || isFullName(name)) return false;
  if (isColumnWord(name) || !key || mostly(keys.map(kindOf), isValue)) return true;
  if ((isLabel(key) && !isLabel(name)) || !isEvenlyCased([key, name])) return false;
  if (keys.some((cell) => isColumnWord(cell) && !/total$/i.test(cell))) return false;
  const measures = values.filter((_, at) => kinds[at] !== 'text');
  const sorts = new Set(measures.map((cell) => familyOf(kindOf(cell)) + unitOf(cell)));
  if (sorts.size === 1 && mostly(kinds, isValue)) return true;
  return overThings || (sorts.size === 0 && isNoun(name) && mostly(values, isFullName));
}

/** With only words to go by, a header is what does not read like the rows under it. */
function headsWords(row: Row, body: readonly Row[]): boolean {
  const cells = row.filter(Boolean);
  const repeats = row.some((cell, at) => columnOf(body, at).includes(cell));
  const isData = (cell: string) => isFullName(cell) || isSentence(cell) || cell.endsWith(':');
  const isCasedAsData =
    !isEvenlyCased(cells) && row.every((cell, at) => isEvenlyCased([cell, ...columnOf(body, at)]));
  if (repeats || isCasedAsData || cells.some(isData)) return false;
  return cells.some(isColumnWord) || mostly(cells, isLabel);
}

export function isHeader(row: Row, body: readonly Row[]): boolean {
  if (body.length === 0) return false;
  if ([row, ...body].every((cells) => !cells.slice(2).some(Boolean)) && row[1])
    return headsPairs(row, body);
  if (isScale(row) && !isValue(kindOf(row[0])) && !isScale(body[0])) return true;
  const { unlike, like } = contrast(row, body);
  return unlike + like > 0 ? unlike > like : headsWords(row, body);
}

/** Whether a row goes on with the header above it, as "Revenue, Costs" does under "2023". */
export function continuesHeader(above: Row, row: Row, body: readonly Row[]): boolean {
  const cells = row.filter(Boolean);
  const spans = row.some(
    (cell, at) => cell && at > 0 && (!above[at] || above[at] === above[at - 1]),
  );
  const hangs = !row[0] || row[0] === above[0];
  const { unlike, like } = contrast(row, body);
  if (unlike + like === 0)
    return spans && body.length > 0 && cells.every(isLabel) && cells.some(isNoun);
  const areUnits = cells.slice(1).every((cell) => /^[([].*[)\]]$/.test(cell));
  return like === 0 && (spans || hangs || (areUnits && cells.length > 1));
}

/** Whether a row among a table's data starts another table. `parted` says that a gap precedes it. */
export function startsTable(
  row: Row,
  before: readonly Row[],
  body: readonly Row[],
  parted: boolean,
) {
  const cells = row.filter(Boolean);
  if (cells.length < 2 || new Set(cells).size < cells.length || !isEvenlyCased(cells)) return false;
  if (!isHeader(row, body)) return false;
  const { unlike, like } = contrast(row, before);
  if (like > 0) return parted && unlike > like;
  if (parted && (unlike > 0 || contrast(row, body).unlike > 0)) return true;
  if (cells.some((cell) => kindOf(cell) === 'blank')) return false;
  const standsOut = (rows: readonly Row[]) => rows.every((other) => !other.every(isLabel));
  return cells.every(isNoun) && (unlike > 0 || (parted && standsOut([...before, ...body])));
}
