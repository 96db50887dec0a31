// What opens a line of a form, a transcript or a chat, and says whose or what the rest is.
import { STOP_WORDS } from './words';

const TIME = String.raw`[[(]?\d[\d:/., -]{2,20}(?: ?[AaPp][Mm])?[\])]?`;
const NAME = String.raw`\p{L}[\p{L}\d.'/&_-]{0,30}(?: [\p{L}\d#][\p{L}\d.'/&_-]{0,24}){0,3}`;
const LABEL = new RegExp(
  String.raw`^(?:${TIME} (?:- )?)?(?:(${NAME})(?: [[(][^()[\]]{1,30}[\])])?:|<[\w-]{1,30}>)(?= |$)`,
  'u',
);

/** "Supplier:", "[10:02] Ana Lind:", "Bo (chair):" or "<bo>". Empty if the line has none. */
export function labelOf(line: string): string {
  const [label = '', name = ''] = LABEL.exec(line) ?? [];
  const words = name.split(' ');
  // "It was this:" opens a sentence, but "Date of birth:" and "From:" do not.
  const isClause =
    words.length > 1 && words.some((word) => word !== 'of' && STOP_WORDS.has(word.toLowerCase()));
  return isClause && !/^(?:\p{Lu}\S* ?)+$/u.test(name) ? '' : label;
}
