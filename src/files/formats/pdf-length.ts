// A PDF does not say how much text it holds, and taking 5 MB out of one takes many seconds.
import { LIMITS } from '../../core/record/limits';
import { refuseLongText, TooLarge } from '../size';

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Enough to judge by: many pages, or a few that are far longer than printed ones. */
const SAMPLES = [
  { pages: 40, bytes: 0 },
  { pages: 4, bytes: 400_000 },
];
/** In standard errors: how far the estimate must be over the limit. */
const MARGIN = 4;

/** The numbers below `count`, so ordered that the first few of them are spread over all. */
export function spreadOrder(count: number): number[] {
  const place = (at: number) => (at * GOLDEN_RATIO) % 1;
  const order = Array.from({ length: count }, (_, at) => at);
  const byPlace = order.toSorted((a, b) => place(a) - place(b));
  for (const [page, turn] of byPlace.entries()) order[turn] = page;
  return order;
}

/** Takes each page's bytes of text, and refuses as soon as the whole is clearly over the limit. */
export function lengthCounter(name: string, pages: number): (bytes: number) => void {
  let [read, sum, squares] = [0, 0, 0];
  return (bytes) => {
    [read, sum, squares] = [read + 1, sum + bytes, squares + bytes ** 2];
    refuseLongText(sum);
    const mean = sum / read;
    const variance = Math.max(0, squares / read - mean ** 2);
    const error = Math.sqrt((variance * (pages - read) * pages) / read);
    const least = mean * pages - MARGIN * error;
    const sampled = SAMPLES.some((sample) => read >= sample.pages && sum >= sample.bytes);
    if (!sampled || least <= LIMITS.textBytes) return;
    throw new TooLarge(
      `"${name}" is over the limit of ${LIMITS.textBytes / 1e6} MB an inspection, with about ${((mean * pages) / 1e6).toFixed(1)} MB of text to judge by ${read} of its ${pages} pages; give a part of it.`,
    );
  };
}
