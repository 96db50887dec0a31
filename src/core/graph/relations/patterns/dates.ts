import type { Token } from '../../../language/token';

const MONTH =
  /^(?:January|February|March|April|May|June|July|August|September|October|November|December|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.?)$/;

function shapeOf({ text }: Token): string {
  if (MONTH.test(text)) return 'M';
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return 'I';
  if (/^(?:1\d|20)\d\d$/.test(text)) return 'Y';
  if (/^[0-3]?\d(?:st|nd|rd|th)?$/.test(text)) return 'D';
  if (/^\d\d?:\d\d(?::\d\d)?$/.test(text)) return 'T';
  if (/^(?:UTC|GMT|[ap]\.?m\.?|[A-Z]{1,2}[SD]T)$/.test(text)) return 'Z';
  return text === ',' ? ',' : '_';
}

const DATE = /^(?:DM,?Y|MD,?Y|MY|DM|MD|I(?:TZ?)?|TZ?|Y)/;
const LONGEST_DATE = 4;

/** How many tokens from `at` spell a date or a time of day. */
export function dateLength(tokens: readonly Token[], at: number): number {
  const first = tokens[at];
  // Every date starts with a digit or a capital, which sort before the small letters.
  if (!first || first.pos === 'PUNCT' || first.text >= 'a' || shapeOf(first) === '_') return 0;
  const shapes = tokens.slice(at, at + LONGEST_DATE).map(shapeOf);
  return DATE.exec(shapes.join(''))?.[0].length ?? 0;
}
