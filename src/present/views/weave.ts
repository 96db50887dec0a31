interface Woven {
  item: string;
  /** The lanes that stop at it. */
  lanes: number[];
}

/**
 * Merges lanes into one list that keeps every lane's own order, so that a shared item is one row.
 * Where lanes disagree (one runs by time, another by position), the item gets a row for each side.
 */
export function weave(
  lanes: readonly (readonly string[])[],
  position: (item: string) => number,
): Woven[] {
  const remaining = lanes.map((lane) => new Set(lane));
  const rows: Woven[] = [];
  for (;;) {
    const heads = remaining.map(([head]) => head);
    const waiting = heads.flatMap((head) => head ?? []).sort((a, b) => position(a) - position(b));
    const isReady = (item: string): boolean =>
      remaining.every((rest, lane) => heads[lane] === item || !rest.has(item));
    const item = waiting.find(isReady) ?? waiting[0];
    if (item === undefined) return rows;
    const stopping = [...heads.keys()].filter((lane) => heads[lane] === item);
    for (const lane of stopping) remaining[lane]?.delete(item);
    rows.push({ item, lanes: stopping });
  }
}
