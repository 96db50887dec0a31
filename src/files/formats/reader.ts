import type { Source } from '../../core/record/record';

export interface OpenFile {
  name: string;
  bytes: Uint8Array;
  /** The bytes decoded, with no BOM, and with every line ended by a line feed. */
  text: () => string;
  /** Told, in a sentence, of anything that a person would see in the file and that was not read. */
  note: (note: string) => void;
}

export type Extract = Omit<Source, 'name'>;

export type Reader = (file: OpenFile) => Extract | Promise<Extract>;

/** A file that another names is never opened, since it may lie anywhere. */
export const notIncluded = (name: string, path: string): string =>
  `"${name}" includes "${path}", which was not read with it; name that file too.`;
