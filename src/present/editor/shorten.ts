import { clip } from '../views/words';

/** A fact can be a whole line of a megabyte, and a row or a hover has room for a few lines. */
export const shorten = (text: string): string => clip(text, 400);
