// Page numbers and running heads would land inside the sentences that cross a page.
import type { Line } from './pdf-lines';

const PAGE_NUMBER = /^(?:[Pp]age )?[-–— ]*(\d{1,5})(?: ?(?:of|\/) ?\d{1,5})?[-–— ]*$/;
const ROMAN_NUMBER = /^[ivxl]{1,7}$/;
/** A head's number is set apart from its words, unlike that of "Chapter 2". */
const NUMBER_IN_HEAD = /^(\d{1,5}) \| | \| (?:[Pp]age )?(\d{1,5})$|\b[Pp]age (\d{1,5})\b/;

/** The top and bottom lines, where a gap parts them from the rest. */
function marginsOf(lines: readonly Line[]): Line[] {
  const ordered = lines.toSorted((a, b) => a.y - b.y);
  const apart = (line?: Line, next?: Line) =>
    line && next && Math.abs(line.y - next.y) > 2 * line.size ? [line] : [];
  return [...apart(ordered[0], ordered[1]), ...apart(ordered.at(-1), ordered.at(-2))];
}

/** The same on every page for the same words, or for a number that rises with the pages. */
function signature({ text, y }: Line, page: number): string {
  const number = (PAGE_NUMBER.exec(text) ?? NUMBER_IN_HEAD.exec(text))?.slice(1).find(Boolean);
  return `${Math.round(y)} ${number ? `page ${Number(number) - page}` : `text ${text}`}`;
}

export function withoutFurniture(pages: readonly Line[][]): Line[][] {
  const margins = pages.map(marginsOf);
  const counts = new Map<string, number>();
  for (const key of margins.flatMap((lines, at) => lines.map((line) => signature(line, at)))) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const met = new Set<string>();
  return pages.map((lines, at) =>
    lines.filter((line) => {
      if (!margins[at]?.includes(line)) return true;
      const key = signature(line, at);
      const count = counts.get(key) ?? 0;
      const number = PAGE_NUMBER.exec(line.text)?.[1];
      if (number) return count < 2 && Number(number) !== at + 1;
      if (ROMAN_NUMBER.test(line.text)) return false;
      if (count < Math.max(2, pages.length / 4)) return true;
      // The first head is often the document's only title. A foot would part a sentence.
      const isFirst = !met.has(key);
      met.add(key);
      return isFirst && lines.every(({ y }) => y <= line.y);
    }),
  );
}
