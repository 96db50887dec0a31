import { InputError } from '../core/errors';

/** A BOM is kept, since a source's text is stored unchanged. */
export function decode(name: string, bytes: Uint8Array, encoding = 'utf-8'): string {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    throw new InputError(
      error instanceof RangeError
        ? `There is no encoding "${encoding}"; give --encoding a label such as utf-16le or windows-1252.`
        : `"${name}" is not ${encoding} text; if it is text at all, name its encoding with --encoding, such as utf-16le or windows-1252.`,
    );
  }
}
