// The calls that bring records into memory and take them out.
import { parseRecord } from '../../core/record/parse';
import { titleOf } from '../../present/editor/title';
import type { ShelfApi } from './api';
import type { Handlers } from './channel';
import { Held } from './held';
import type { History } from './history';
import { findOrigin } from './inputs';
import type { Shelf } from './shelf';

export const shelfHandlers = (shelf: Shelf, history: History): Handlers<ShelfApi> => ({
  async undo({ id }) {
    const held = await shelf.get(id);
    held.undo();
    return held.summary;
  },
  history: () => history.list(),
  recall: async ({ id }) => (await shelf.get(id)).summary,
  forget: ({ ids }) => shelf.forget(ids),
  async open({ id, bytes, roots }) {
    const record = parseRecord(new TextDecoder().decode(bytes));
    const { task, request, sources } = record;
    const title = titleOf({ ...request, task, sources });
    const origins = await Promise.all(sources.map((source) => findOrigin(source, roots)));
    return shelf.pin(new Held({ id, title, task, time: Date.now(), origins, isFile: true }, record))
      .summary;
  },
  close: ({ id }) => shelf.unpin(id),
});
