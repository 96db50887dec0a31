// The words for what is not written as a sentence. Each was chosen by trying it on the built-in judge.

export const BEFORE_CHANGE = 'Removed by the change:';
export const AFTER_CHANGE = 'Added by the change:';
export const UNCHANGED = 'Unchanged:';
export const commentedOut = (line: string): string =>
  `The line "${line}" is commented out and does not apply.`;

export const TASKS = {
  open: { kind: 'scope', text: 'It is not yet the case that:' },
  done: { kind: 'note', text: 'done' },
} as const;

const YES = /^(?:true|yes|[✓✔✅☑]\ufe0f?|:(?:white|heavy)_check_mark:|\[x\])$/iu;
const NO = /^(?:false|no|[✗✘✕✖❌×☐]\ufe0f?|:x:|\[ \])$/iu;

export const isTick = (value: string): boolean => YES.test(value) && !/^\w+$/.test(value);

/** "hasPool" and "has_pool" as "has Pool" and "has pool". */
export const keyWords = (key: string): string =>
  key.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})|_+/gu, ' ').trim();

/** What opens the statements about one record or row. */
export const about = (names: readonly string[]): string[] =>
  names.length > 0 ? [`For ${names.join(', ')},`] : [];

/** A record as its key and value name it: "room Alder". */
export const named = (key: string, value: string): string =>
  `${/^(?:name|title)$/i.test(key) ? '' : keyWords(key)} ${value}`.trim();

/** A field or a cell. "Unknown" or "not given" for a null would be taken to mean "no". */
export function valueStatement(key: string, value: string | undefined, inList = false): string {
  const answer = YES.test(value ?? '') ? 'yes' : NO.test(value ?? '') ? 'no' : undefined;
  const name = keyWords(key).replace(/:$/, '');
  if (!name) return answer ?? value ?? 'null';
  if (inList) return `${name} includes ${value ?? 'null'}`;
  if (value === undefined) return `${name} (null) may or may not apply`;
  return answer ? `${name}: ${answer}` : `${name} is ${value}`;
}
