// The names that people and other tools give to the fields of a request.
import leven from 'leven';

/** "Actual output", actual_output and actualOutput are one name. */
export const plainName = (key: string): string => key.toLowerCase().replace(/[^a-z\d]/g, '');

const sorted = (name: string) => Array.from(name).sort().join('');

/** One letter is added, lost or changed, or two are swapped. */
export function isSlipFor(key: string, field: string): boolean {
  const [typed, meant] = [plainName(key), plainName(field)];
  const distance = leven(typed, meant);
  return distance <= 1 || (distance === 2 && sorted(typed) === sorted(meant));
}

const TEXT_NAMES = 'sources contexts context text passages documents docs chunks'.split(' ');

/** Whether a key that is no field was surely meant to give the text that is to be read. */
export const isNameOfText = (key: string): boolean =>
  TEXT_NAMES.some((name) => (name.length > 4 ? isSlipFor(key, name) : plainName(key) === name));
