// The wording that reasons share.
const MOST_LISTED = 4;

function list(items: readonly string[], joiner: string): string {
  const [last = '', ...rest] = [...new Set(items)].slice(0, MOST_LISTED).reverse();
  return rest.length === 0 ? last : `${rest.reverse().join(', ')} ${joiner} ${last}`;
}

export const quoted = (words: readonly string[], joiner = 'or'): string =>
  list(
    words.map((word) => `"${word}"`),
    joiner,
  );

/** "step 2", "steps 1 and 3". */
export function stepNames(steps: readonly { number: () => string }[]): string {
  const numbers = [...new Set(steps.map(({ number }) => number()))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  return `step${numbers.length > 1 ? 's' : ''} ${list(numbers, 'and')}`;
}
