import { z } from 'zod';
import { InputError, messageOf } from '../errors';
import { fieldFault } from './field-fault';
import { FORMAT, type Inspection } from './record';
import { brokenReferences } from './references';
import { recordSchema } from './schema';

const damaged = (fault: string) =>
  new InputError(`The record is damaged: ${fault}; mend that, or run the inspection again.`);

const notARecord = () =>
  new InputError('It is not a record; save one with --out from map, ask or check.');

const fieldsSchema = z.object({ format: z.unknown(), facts: z.unknown() }).partial();

function unparsable(json: string, error: unknown): InputError {
  if (!/^\s*\{/.test(json)) return notARecord();
  if (/\}\s*\n\{"format":/.test(json)) {
    return new InputError('It holds several records, as batch writes them; give one line of it.');
  }
  return damaged(`it is not JSON (${messageOf(error)})`);
}

/** Reads a stored record whole, or throws an `InputError` that names the field at fault. */
export function parseRecord(json: string): Inspection {
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw unparsable(json, error);
  }
  const { format, facts } = fieldsSchema.safeParse(value).data ?? {};
  if (format === undefined && facts === undefined) throw notARecord();
  if (typeof format === 'number' && format > FORMAT) {
    throw new InputError(
      `The record has format ${format}, and this Hoplight reads up to format ${FORMAT}; update Hoplight to open it.`,
    );
  }
  const parsed = recordSchema.safeParse(value);
  if (!parsed.success) throw damaged(fieldFault(parsed.error));
  const [broken] = brokenReferences(parsed.data);
  if (broken) throw damaged(broken);
  return parsed.data;
}

/** Draft 7, which is the newest that VS Code validates in full. */
export function recordJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(recordSchema, { target: 'draft-7' });
}
