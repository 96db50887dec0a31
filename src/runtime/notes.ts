import type { Inspection } from '../core/record/record';

const MOST_NOTES = 10;

/** A folder of pictures gives a note for each, and the first few say enough. */
export function abridged(notes: readonly string[]): string[] {
  if (notes.length <= MOST_NOTES + 1) return [...notes];
  const rest = notes.length - MOST_NOTES;
  return [...notes.slice(0, MOST_NOTES), `${rest} more files were skipped, or read only in part.`];
}

/** Adds what was noted while the files were read, so that a saved record says it too. */
export function withNotes(record: Inspection, notes: readonly string[]): Inspection {
  if (notes.length === 0) return record;
  const { details } = record;
  return {
    ...record,
    details: { ...details, notes: [...abridged(notes), ...(details?.notes ?? [])] },
  };
}

export const noText = (remedy: string): string =>
  `No text was given, so the model answers from what it knows; ${remedy}.`;
