// Page numbers and running heads would land inside the sentences that cross a page.
import type { Line } from './pdf-lines';

const PAGE_NUMBER = /^(?:[Pp]age )?[-–— ]*(\d{1,5})(?: ?(?:of|\/) ?\d{1,5})?[-–— ]*$/;
const ROMAN_NUMBER = /^[ivxl]{1,7}$/;
/** A head's number is set apart from its words, unlike that of "Chapter 2". */
const NUMBER_IN_HEAD =
  /^(\d{1,5}) [|·•] | [|·•–—-] (\d{1,5})(?: ?(?:of|\/) ?\d{1,5})?$|(?:\b[Pp]age |\bSeite )(\d{1,5})\b|第 ?(\d{1,5}) ?页/;
const MOST_LINES = 3;

/** The few outermost lines, where a gap or smaller letters part them from the rest. */
function marginOf(inward: readonly Line[]): Line[] {
  const last = inward.slice(0, MOST_LINES).findIndex((line, at) => {
    const next = inward[at + 1];
    const least = next && line.size < 0.9 * next.size ? 1.3 : 2;
    return next && Math.abs(line.y - next.y) > least * line.size;
  });
  return inward.slice(0, last + 1);
}

/** The same on every page for the same words, or for a number that rises with the pages. */
function signature({ text, y }: Line, page: number): string {
  const number = (PAGE_NUMBER.exec(text) ?? NUMBER_IN_HEAD.exec(text))?.slice(1).find(Boolean);
  return `${Math.round(y)} ${number ? `page ${Number(number) - page}` : `text ${text}`}`;
}

export function withoutFurniture(pages: readonly Line[][]): Line[][] {
  const margins = pages.map((lines) => {
    const downward = lines.toSorted((a, b) => b.y - a.y);
    return { head: marginOf(downward), foot: marginOf(downward.toReversed()) };
  });
  const counts = new Map<string, number>();
  for (const [at, { head, foot }] of margins.entries()) {
    for (const key of new Set([...head, ...foot].map((line) => signature(line, at))))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const isNumber = ({ text }: Line) => PAGE_NUMBER.test(text) || ROMAN_NUMBER.test(text);
  const runs = (line: Line, page: number) => {
    const count = counts.get(signature(line, page)) ?? 0;
    const number = PAGE_NUMBER.exec(line.text)?.[1];
    if (number) return count >= 2 || Number(number) === page + 1;
    return isNumber(line) || count >= Math.max(2, pages.length / 4);
  };
  const met = new Set<string>();
  let ended = true;
  return pages.map((lines, at) => {
    const [head = [], foot = []] = [margins[at]?.head, margins[at]?.foot].map((margin) =>
      margin?.every((line) => runs(line, at)) ? margin : [],
    );
    const body = lines.filter((line) => !head.includes(line) && !foot.includes(line));
    // A head may be the only title. It is kept once, at a place where it parts no sentence.
    const title = head
      .filter((line) => ended && !isNumber(line) && !met.has(signature(line, at)))
      // With nothing under it, it is a scanner's stamp.
      .filter(({ text }) => body.length > 0 || text.endsWith('.'));
    for (const line of title) met.add(signature(line, at));
    ended = !/[\p{Ll},:-]$/u.test(body.at(-1)?.text ?? '');
    return [...title, ...body];
  });
}
