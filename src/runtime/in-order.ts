/**
 * Works on up to `concurrency` items at once, and emits each result, in order, as soon as those
 * before it are out. No more than that many are held, so memory does not grow with the input.
 */
export async function forEachInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<Result>,
  emit: (result: Result) => void | Promise<void>,
): Promise<void> {
  const pending: Promise<void>[] = [];
  for await (const item of items) {
    const emitted = Promise.all([work(item), pending.at(-1)]).then(([result]) => emit(result));
    // A failure is thrown below when its turn comes; until then it must not count as unhandled.
    emitted.catch(() => undefined);
    pending.push(emitted);
    if (pending.length >= concurrency) await pending.shift();
  }
  await pending.at(-1);
}
