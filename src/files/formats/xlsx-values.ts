// A spreadsheet stores a bare number, and a format that makes it a date, a price or a percentage.
import type { ParentNode } from 'domhandler';
import type { FormatDateInfo } from 'numfmt';
import { childrenOf, firstOf, isOn } from './office';

/** The formats that a file gives by number alone (ECMA-376, 18.8.30). */
const BUILT_IN: [ids: number[], pattern: string][] = [
  [[1], '0'],
  [[2], '0.00'],
  [[3, 5, 6, 37, 38, 41, 42], '#,##0'],
  [[4, 7, 8, 39, 40, 43, 44], '#,##0.00'],
  [[9], '0%'],
  [[10], '0.00%'],
  [[14, 15, 16, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58], 'yyyy-mm-dd'],
  [[17], 'mmm yyyy'],
  [[18, 20, 32], 'hh:mm'],
  [[19, 21, 33], 'hh:mm:ss'],
  [[22], 'yyyy-mm-dd hh:mm'],
  [[45, 47], 'mm:ss'],
  [[46], '[h]:mm:ss'],
];
/** Old workbooks from a Mac count their days from 1904. */
const DAYS_TO_1904 = 1462;

/** A whole date is written year first, since 03/04 is two dates. */
function unambiguous(pattern: string, { day, month, year, hours }: FormatDateInfo): string {
  if (day && month) return hours ? 'yyyy-mm-dd hh:mm' : 'yyyy-mm-dd';
  return month && year ? 'mmmm yyyy' : pattern;
}

/** Gives a stored number as its cell shows it. */
export async function numberWriter(styles: ParentNode, from1904: boolean) {
  const { format, getFormatDateInfo, isValidFormat } = await import('numfmt');
  const patterns = new Map(BUILT_IN.flatMap(([ids, pattern]) => ids.map((id) => [id, pattern])));
  for (const { attribs } of childrenOf(firstOf(styles, 'numFmts'), 'numFmt')) {
    const code = attribs.formatCode ?? '';
    if (/^(?:General|@)$/i.test(code) || !isValidFormat(code)) continue;
    patterns.set(Number(attribs.numFmtId), unambiguous(code, getFormatDateInfo(code)));
  }
  const byStyle = childrenOf(firstOf(styles, 'cellXfs'), 'xf').map(({ attribs }) =>
    patterns.get(Number(attribs.numFmtId)),
  );
  return (stored: string, style = 0): string => {
    const [value, pattern] = [Number(stored), byStyle[style]];
    // Excel keeps 15 digits, and the rest is the noise of binary fractions.
    const plain = String(Number(value.toPrecision(15)));
    if (!pattern) return plain;
    const shift = from1904 && pattern.includes('yyyy') ? DAYS_TO_1904 : 0;
    const shown = format(pattern, value + shift, {
      throws: false,
      invalid: plain,
      overflow: plain,
    });
    // Accounts show a loss in brackets or in red.
    return value < 0 && /^[^-]*[1-9][^-]*$/.test(shown)
      ? `-${shown.replace(/[()]/g, '').trim()}`
      : shown;
  };
}

/** For each style of cell, whether it strikes its text out. */
export function struckStyles(styles: ParentNode): boolean[] {
  const fonts = childrenOf(firstOf(styles, 'fonts'), 'font');
  return childrenOf(firstOf(styles, 'cellXfs'), 'xf').map(({ attribs }) => {
    const strike = firstOf(fonts[Number(attribs.fontId)], 'strike');
    return strike !== undefined && isOn(strike.attribs.val ?? '1');
  });
}
