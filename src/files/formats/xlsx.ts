import { refuseLongText } from '../size';
import { escapeText } from './markdown-text';
import { allOf, Archive, firstOf, isOn, linkOf, localName } from './office';
import type { Reader } from './reader';
import { gridToMarkdown } from './table';
import { numberWriter, struckStyles } from './xlsx-values';

/** The bytes that Markdown puts around a cell or a row. */
const MARKS = 3;

type Attributes = Partial<Record<string, string>>;

/** Calls back with each `item` of a part, its text, and whether it holds a formula. */
async function eachItem(
  archive: Archive,
  path: string | undefined,
  item: string,
  take: (text: string, attributes: Attributes, hasFormula: boolean) => void,
  onTag?: (name: string, attributes: Attributes) => void,
): Promise<void> {
  let [text, inside, isLeftOut, hasFormula] = ['', '', false, false];
  let own: Attributes = {};
  await archive.stream(path ?? '', {
    onopentag(name, attributes) {
      inside = localName(name);
      if (inside === item) [text, own, hasFormula] = ['', attributes, false];
      hasFormula ||= inside === 'f';
      // A guide to pronunciation, or words that are struck out.
      isLeftOut ||= inside === 'rPh' || (inside === 'strike' && isOn(attributes.val ?? '1'));
      onTag?.(inside, attributes);
    },
    ontext(more) {
      if ((inside === 't' || inside === 'v') && !isLeftOut) refuseLongText((text += more).length);
    },
    onclosetag(name) {
      inside = '';
      if (/^(?:r|rPh)$/.test(localName(name))) isLeftOut = false;
      if (localName(name) === item) take(text.replace(/_x000[9AD]_/gi, ' '), own, hasFormula);
    },
  });
}

/** "B3" is in row 2 and column 1. */
function placeOf(address = ''): [row: number, column: number] | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? [];
  const column = [...(letters ?? '')].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0);
  return digits ? [Number(digits) - 1, column - 1] : undefined;
}

class Sheet {
  private readonly rows = new Map<number, string[]>();

  constructor(private readonly count: (size: number) => void) {}

  set(row: number, column: number, text: string): void {
    const cells = this.rows.get(row) ?? [];
    this.count(
      text.length + MARKS * (Math.max(0, column + 1 - cells.length) + Number(!cells.length)),
    );
    while (cells.length < column) cells.push('');
    cells[column] = text;
    this.rows.set(row, cells);
  }

  /** A merged cell is repeated down its rows, so that each row stands alone. */
  merge(range = ''): void {
    const [[top, column] = [0, 0], [bottom] = [0]] = range.split(':').map(placeOf);
    const text = this.rows.get(top)?.[column];
    for (let row = top + 1; text && row <= bottom && this.rows.has(row); row++)
      this.set(row, column, text);
  }

  /** Any number of empty rows is one gap. */
  get grid(): string[][] {
    const rows = [...this.rows].sort(([a], [b]) => a - b);
    return rows.flatMap(([at, cells]) => (this.rows.has(at - 1) ? [cells] : [[], cells]));
  }
}

export const readXlsx: Reader = async ({ name, bytes, note }) => {
  const archive = await Archive.open(name, bytes);
  const main = await archive.main();
  const [workbook, links] = [await archive.tree(main), await archive.links(main)];
  if (!firstOf(workbook, 'workbook')) throw new Error('It has no workbook.');
  const from1904 = isOn(firstOf(workbook, 'workbookPr')?.attribs.date1904);
  const styles = await archive.tree(links.get('styles'));
  const [writeNumber, struck] = [await numberWriter(styles, from1904), struckStyles(styles)];
  const strings: string[] = [];
  let [stored, size, unworked] = [0, 0, 0];
  await eachItem(archive, links.get('sharedStrings'), 'si', (text) => {
    refuseLongText((stored += text.length + 1));
    strings.push(text);
  });
  const shown = (text: string, { t: type = 'n', s: style = '0' }: Attributes) => {
    if (struck[Number(style)]) return '';
    if (type === 's') return strings[Number(text)] ?? '';
    if (type === 'b') return isOn(text) ? 'TRUE' : 'FALSE';
    return type === 'n' ? writeNumber(text, Number(style)) : text;
  };

  const blocks: string[][] = [];
  for (const entry of allOf(workbook, 'sheet')) {
    const { name: title = '', state = 'visible' } = entry.attribs;
    if (state !== 'visible') {
      note(`The sheet "${title}" of "${name}" is hidden, and was not read.`);
      continue;
    }
    const sheet = new Sheet((more) => refuseLongText((size += more)));
    let [row, column] = [-1, -1];
    const take = (value: string, cell: Attributes, hasFormula: boolean) => {
      [row, column] = placeOf(cell.r) ?? [row, column + 1];
      const text = value && shown(value, cell).replace(/\s+/g, ' ').trim();
      if (text) sheet.set(row, column, text);
      else if (hasFormula && cell.t !== 'str') unworked++;
    };
    await eachItem(archive, links.get(linkOf(entry)), 'c', take, (tag, { r, ref }) => {
      if (tag === 'row') [row, column] = [r ? Number(r) - 1 : row + 1, -1];
      if (tag === 'mergeCell') sheet.merge(ref);
    });
    const tables = gridToMarkdown(sheet.grid, { level: 1 });
    const isNamed = blocks.length > 0 || !/^Sheet ?\d*$/i.test(title);
    if (tables.length > 0) blocks.push(isNamed ? [`# ${escapeText(title)}`, ...tables] : tables);
  }
  if (unworked > 0) {
    note(
      `"${name}" stores no result for ${unworked} of its formulas, which were not read; open it in a spreadsheet program and save it.`,
    );
  }
  return { text: `${blocks.flat().join('\n\n')}\n` };
};
