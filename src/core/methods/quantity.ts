const SMALL = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
  'fifteen sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map([
  ['hundred', 1e2],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
]);
const SYMBOLS = new Map([
  ['$', 'dollar'],
  ['€', 'euro'],
  ['£', 'pound'],
  ['%', 'percent'],
]);

const SPELLED = new RegExp(
  `^(?:(${TENS.join('|')})(?:[- ](${SMALL.slice(1, 10).join('|')}))?|(${SMALL.join('|')}))(?= |$)`,
);
const QUANTITY =
  /^([-−]?)([$€£]?) ?((?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d+)?|\.\d+)(?:\/([1-9]\d*))? ?(hundred|thousand|million|billion)? ?(%|\p{L}*)$/u;

/** An answer that is one number, with at most one word for its unit: "$1,200", "twelve days". */
export function readQuantity(answer: string): { value: number; unit: string } | undefined {
  const text = answer.trim().toLowerCase().replace(SPELLED, toDigits);
  const match = QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, currency = '', digits = '', divisor = '1', scale = '', word = ''] = match;
  // In "$5m" the letter is a scale, not a unit.
  if (currency && word && !word.startsWith(SYMBOLS.get(currency) ?? '')) return undefined;
  const size = (Number(digits.replaceAll(',', '')) / Number(divisor)) * (SCALES.get(scale) ?? 1);
  return {
    value: Number((sign ? -size : size).toPrecision(15)),
    unit: SYMBOLS.get(currency || word) ?? word.replace(/(?<=\p{L}{3})s$/u, ''),
  };
}

function toDigits(_: string, tens?: string, ones?: string, small?: string): string {
  const units = SMALL.indexOf(ones ?? small ?? 'zero');
  return String(tens ? 20 + 10 * TENS.indexOf(tens) + units : units);
}
