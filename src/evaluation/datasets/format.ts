import type { z } from 'zod';
import { InputError } from '../../core/errors';
import { fieldFault } from '../../core/record/field-fault';
import type { Source } from '../../core/record/record';
import type { Line } from '../../files/read-lines';
import type { Item } from '../item';

/** An item whose format may have no id for it. */
export type Draft = Omit<Item, 'id'> & { id?: string };

type Fields = Record<string, unknown>;

export interface Surroundings {
  /** The sources in a file or folder that a record names. */
  document(name: string): Promise<Source[]>;
}

/** A format whose file is a series of JSON or CSV records. */
export interface RecordFormat {
  recognises(record: unknown): boolean;
  read(record: unknown, surroundings: Surroundings): Draft[] | Promise<Draft[]>;
}

/** A format with a line syntax of its own. */
export interface LineFormat {
  /** Matches the start of a file in this format. */
  opening: RegExp;
  read(lines: AsyncIterable<Line>): AsyncIterable<Draft>;
}

const fieldAt = (record: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Fields | null | undefined)?.[key], record);

/** A record is in the format if it has every field in `marks` and passes `confirm`. */
export function recordFormat<Schema extends z.ZodType>(
  marks: string[],
  schema: Schema,
  toItems: (record: z.output<Schema>, surroundings: Surroundings) => Draft[] | Promise<Draft[]>,
  confirm: (record: Fields) => boolean = () => true,
): RecordFormat {
  return {
    recognises: (record) =>
      marks.every((path) => fieldAt(record, path) !== undefined) && confirm(record as Fields),
    read(record, surroundings) {
      const parsed = schema.safeParse(record);
      if (!parsed.success) throw new InputError(fieldFault(parsed.error));
      return toItems(parsed.data, surroundings);
    },
  };
}

/** A fault that a line format found. The reader adds the file's name. */
export class LineFault extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}
