// What a name's spelling says about the thing it names.
import type { Token } from '../../language/token';
import { wordSet } from '../../language/grammar/word-classes';
import { fold } from '../../language/words';

export type Gender = 'male' | 'female';

const MALE = wordSet(`mr mr. sir lord king prince duke man boy father son brother husband uncle
  gentleman`);
const FEMALE = wordSet(`mrs mrs. ms ms. miss madame mme. lady queen princess duchess woman girl
  mother daughter sister wife aunt actress`);
const ROLES = wordSet(`person developer engineer author writer director manager doctor teacher
  student customer user officer captain president actor singer player artist friend child owner
  employee reviewer maintainer patient nurse driver lawyer`);
export const HONORIFICS = wordSet(`mr mr. mrs mrs. ms ms. miss dr dr. prof prof. professor sir
  captain president senator judge`);
const NOT_PERSONAL = wordSet(`university college school institute company corporation inc inc. ltd
  ltd. group team club city county state states river lake mountain island street road avenue house
  hall church museum station airport bridge award awards prize war party records studios bank
  festival league cup association society council department new north south east west san los las
  united national international great saint st. mount fort of the and`);

/** Things that are often named as people are: a film called "Ada Park", a village called Ada. */
export const NAMED_LIKE_PEOPLE = wordSet(`film movie documentary drama comedy series novel book play
  opera musical album song single poem painting game band company ship village town municipality`);

export function genderOfWord(word: string): Gender | undefined {
  return MALE.has(word) ? 'male' : FEMALE.has(word) ? 'female' : undefined;
}

export function isPersonNoun(lemma: string): boolean {
  return ROLES.has(lemma) || genderOfWord(lemma) !== undefined;
}

/** Capitalised words, none of which marks a place or an organisation. */
export function couldNamePerson(words: readonly string[]): boolean {
  const fits = (word: string) =>
    /^(?:\p{Lu}[\p{L}'-]*\p{Ll}\.?|\p{Lu}\.|de|van|von|der|da|di)$/u.test(word) &&
    !NOT_PERSONAL.has(word.toLowerCase());
  return words.length > 0 && words.length <= 5 && words.every(fits);
}

/** Tokens as they were written, with a space wherever there was one. */
export function spell(
  tokens: readonly Token[],
  offsets: readonly number[],
  from: number,
  to: number,
) {
  let text = to > from ? (tokens[from]?.text ?? '') : '';
  for (let index = from + 1; index < to; index++) {
    const touches =
      (offsets[index - 1] ?? 0) + (tokens[index - 1]?.text.length ?? 0) === offsets[index];
    text += (touches ? '' : ' ') + (tokens[index]?.text ?? '');
  }
  return text;
}

export function keyOf(name: string): string {
  if (/^[a-z]+$/.test(name)) return name;
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase() : fold(name);
  return plain.replace(/^the |"/g, '').replace(/(?<=\w)-(?=[a-z])/g, ' ');
}

export const isUrl = (text: string): boolean => /^(?:https?:\/\/|ftp:\/\/|www\.)\S/.test(text);

export interface Ticket {
  number: string;
  /** "owner/project", where the reference gives it. */
  project?: string;
}

/** A numbered item in a tracker: "#12", "owner/project#12", or its address. */
export function ticketOf(text: string): Ticket | undefined {
  if (!/\d\/?$/.test(text)) return undefined;
  const match =
    /^([\w.-]+\/[\w.-]+)?#(\d+)$/.exec(text) ??
    /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\/(?:-\/)?(?:pull|issues|merge_requests|pull-requests)\/(\d+)\/?$/.exec(
      text,
    );
  return match?.[2] ? { number: match[2], project: match[1] } : undefined;
}
