// A table's row, written out as statements about its first cell.
import type { Range } from '../record/range';
import type { Block } from './blocks';
import { about, isTick, named, valueStatement } from './statements';

const LONGEST_SUBJECT = 120;
const DASH = /^[-–—]$/;

/** The part of a row that lies in `range`, which is all of it unless the row is very long. */
export function rowStatement({ cells = [], prose: { text } }: Block, range: Range) {
  const valueOf = ({ start, end }: Range) => text.slice(start, end);
  const [first, ...rest] = cells;
  const name = first ? valueOf(first) : '';
  const isSubject = rest.length > 0 && name !== '' && name.length <= LONGEST_SUBJECT;
  // Beside a tick, a blank says that the box is not ticked.
  const blank = cells.some((cell) => isTick(valueOf(cell))) ? 'not ticked' : 'left blank';
  const statements = (isSubject ? rest : cells).flatMap(({ column, start, end }) => {
    if (start > range.end || end < range.start) return [];
    const value = valueOf({ start: Math.max(start, range.start), end: Math.min(end, range.end) });
    if (DASH.test(value)) return valueStatement(column, 'not available');
    if (value) return valueStatement(column, value);
    return column && start === end ? valueStatement(column, blank) : [];
  });
  if (statements.length === 0) return {};
  const subject = named(first?.column ?? '', name);
  return { scope: isSubject ? about([subject]) : [], statement: statements.join('; ') };
}
