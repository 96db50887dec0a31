import { isAscii, isUtf8 } from 'node:buffer';
import type { Address, RawEmail } from 'postal-mime';
import { decode } from '../decode';
import { htmlToMarkdown } from './html';
import { escapeText } from './markdown-text';
import type { OpenFile, Reader } from './reader';

/** The marks of a quoted reply and of a list mean the same in Markdown. */
const MARKS = /^((?:> ?)*)\s*((?:[-*]|\d{1,3}[.)]) )?(.*)/;

const [LINE_FEED, RETURN] = [10, 13];
const MOST_FORWARDS = 5;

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
  return written.join('\n').trim();
}

async function messageOf(raw: RawEmail, file: OpenFile, depth = 0): Promise<string> {
  const { default: PostalMime } = await import('postal-mime');
  const mail = await PostalMime.parse(raw, { forceRfc822Attachments: true });
  if (depth === 0 && !mail.from && !mail.subject && !mail.to) throw new Error('It has no headers.');
  const fields = {
    From: mail.from && personOf(mail.from),
    To: mail.to?.map(personOf).join(', '),
    Cc: mail.cc?.map(personOf).join(', '),
    // As written, since another time zone may put it on another day.
    Date: mail.headers.find(({ key }) => key === 'date')?.value,
    Subject: mail.subject,
  };
  const blocks = Object.entries(fields).flatMap(([key, value]) =>
    value ? [escapeText(`${key}: ${value.replace(/\s+/g, ' ')}`)] : [],
  );
  blocks.push((mail.html && htmlToMarkdown(file.name, mail.html)) || fromPlain(mail.text ?? ''));
  for (const { filename, mimeType, related, content } of mail.attachments) {
    if (mimeType === 'message/rfc822' && depth < MOST_FORWARDS) {
      // Quoted, since its words are not the sender's own.
      blocks.push(
        'Forwarded message:',
        (await messageOf(content, file, depth + 1)).replace(/^/gm, '> '),
      );
    } else if (!related) {
      file.note(
        `The attachment "${filename ?? mimeType}" of "${file.name}" was not read; save it as a file to read it.`,
      );
    }
  }
  return blocks.map((block) => block.trimEnd()).join('\n\n');
}

/** A part that is not encoded for transfer holds UTF-8 now, whatever its header still says. */
const relabelled = (block: string) =>
  /^content-type:/im.test(block) && !/^content-transfer-encoding:\s*(?:quoted|base64)/im.test(block)
    ? block.replace(/charset="?[\w-]+"?/i, 'charset=utf-8')
    : block;

/** Each part names its own encoding, unless an editor has saved the whole in another. */
function asSent({ bytes, text }: OpenFile): RawEmail {
  const isResaved = (bytes[0] ?? 0) >= 0xef || (isUtf8(bytes) && !isAscii(bytes));
  if (isResaved) return text().split('\n\n').map(relabelled).join('\n\n');
  return bytes.includes(LINE_FEED) ? bytes : bytes.map((one) => (one === RETURN ? LINE_FEED : one));
}

export const readEmail: Reader = async (file) => ({
  text: `${mended(await messageOf(asSent(file), file))}\n`,
});
