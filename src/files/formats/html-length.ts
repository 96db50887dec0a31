import { Parser } from 'htmlparser2';
import { InputError } from '../../core/errors';
import { refuseLongText, refuseManyTags } from '../size';
import { BLOCKS, isSeen } from './html-tags';

/** Browsers stop at this depth too. Lists and quotes have a lower limit, checked on the Markdown. */
const DEEPEST = 512;
const BETWEEN_BLOCKS = 2;

/** Counts on a pass that keeps nothing, since a page's tree takes many times the page's size. */
export function refuseLongPage(file: string, html: string): void {
  let [size, tags, depth, unseenFrom, gap] = [0, 0, 0, Infinity, 0];
  new Parser({
    onopentag(name, attribs) {
      if (++depth > DEEPEST) {
        throw new InputError(
          `"${file}" is over the limit of nesting, with ${DEEPEST} tags inside one another; close its tags, or save it as text.`,
        );
      }
      refuseManyTags(file, ++tags);
      if (depth < unseenFrom && !isSeen({ name, attribs })) unseenFrom = depth;
      if (BLOCKS.has(name) && size > 0) gap = BETWEEN_BLOCKS;
    },
    onclosetag() {
      if (depth-- === unseenFrom) unseenFrom = Infinity;
    },
    ontext(text) {
      const words = depth < unseenFrom ? text.trim().replace(/\s{2,}/g, ' ') : '';
      if (!words) return;
      refuseLongText((size += gap + Buffer.byteLength(words)));
      gap = 0;
    },
  }).end(html);
}
