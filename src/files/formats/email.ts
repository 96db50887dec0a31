import type { Address } from 'postal-mime';
import { decode } from '../decode';
import { htmlToMarkdown } from './html';
import { escapeText } from './markdown-text';
import type { Reader } from './reader';

/** The marks of a quoted reply and of a list mean the same in Markdown. */
const MARKS = /^((?:> ?)*)\s*((?:[-*]|\d{1,3}[.)]) )?(.*)/;

/** The library meets Node's fault, which leaves € and curly quotes as control characters. */
const mended = (text: string) =>
  text.replace(/[\x80-\x9f]/g, (one) => decode('', Buffer.from(one, 'latin1'), 'windows-1252'));

const personOf = ({ name, address, group }: Address): string =>
  group?.map(personOf).join(', ') ??
  (name && address ? `${name} <${address}>` : name || (address ?? ''));

function fromPlain(text: string): string {
  const lines = text.split(/\r?\n/).map((line) => MARKS.exec(line) ?? []);
  const written = lines.map(([, quote = '', mark = '', words = ''], at) => {
    // Markdown would run a reply into the quoted line above it.
    const above = lines[at - 1]?.[1] ?? '';
    const gap = quote.trim().length < above.trim().length ? `${quote}\n` : '';
    return gap + quote + mark + escapeText(words.trimEnd());
  });
  return `${written.join('\n').trim()}\n`;
}

export const readEmail: Reader = async ({ name, bytes, text, note }) => {
  const { default: PostalMime } = await import('postal-mime');
  // Each part names its own encoding, unless an editor has saved the whole with a BOM.
  const hasBom = (bytes[0] ?? 0) >= 0xef;
  const mail = await PostalMime.parse(hasBom ? text() : bytes);
  if (!mail.from && !mail.subject && !mail.to) throw new Error('It has no headers.');
  const fields = {
    From: mail.from && personOf(mail.from),
    To: mail.to?.map(personOf).join(', '),
    Cc: mail.cc?.map(personOf).join(', '),
    // As written, since another time zone may put it on another day.
    Date: mail.headers.find(({ key }) => key === 'date')?.value,
    Subject: mail.subject,
  };
  const head = Object.entries(fields).flatMap(([key, value]) =>
    value ? [escapeText(`${key}: ${value.replace(/\s+/g, ' ')}`)] : [],
  );
  for (const { filename, mimeType, related } of mail.attachments) {
    if (!related)
      note(
        `The attachment "${filename ?? mimeType}" of "${name}" was not read; save it as a file to read it.`,
      );
  }
  const body = (mail.html && htmlToMarkdown(name, mail.html)) || fromPlain(mail.text ?? '');
  return { text: mended([...head, body].join('\n\n')) };
};
