export interface Paging {
  /** From 0. */
  page: number;
  pages: number;
  /** The items shown, counted from 1. */
  first: number;
  last: number;
  total: number;
}

/** The page that holds the item at `focus`, else the one asked for. */
export function paginate<Item>(
  all: readonly Item[],
  size: number,
  asked: number | undefined,
  focus = -1,
): { items: Item[]; paging: Paging } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(focus >= 0 ? Math.floor(focus / size) : (asked ?? 0), pages - 1);
  const start = page * size;
  const items = all.slice(start, start + size);
  const paging = { page, pages, first: start + 1, last: start + items.length, total: all.length };
  return { items, paging };
}

/** The start of a list, and how many were left off: nothing is cut silently. */
export interface Some<Item> {
  items: Item[];
  more: number;
}

export function firstOf<From, Item>(
  all: readonly From[],
  limit: number,
  show: (item: From) => Item | undefined,
): Some<Item> {
  const items = all.slice(0, limit).flatMap((item) => show(item) ?? []);
  return { items, more: Math.max(0, all.length - limit) };
}
