// An export's last line is a comment with a checksum of the rest. Reports and diagrams get edited and
// pasted into other files, and only one that still matches its stamp may be replaced unasked.
import { shortHash } from '../short-hash';

const XML = ['<!-- ', ' -->'];
const COMMENTS = { markdown: XML, svg: XML, graphml: XML, mermaid: ['%% ', ''] };
export type Stamped = keyof typeof COMMENTS;

const STAMP =
  /^(?:<!--|%%) Hoplight (markdown|svg|graphml|mermaid) export \w+(?: -->)?\s*$(?![^])/m;

/** Git and editors may change line ends, and nothing else. */
const unixLines = (text: string) => text.replaceAll('\r\n', '\n');

export function stamped(text: string, format: Stamped): string {
  const [open, close] = COMMENTS[format];
  return `${text}\n${open}Hoplight ${format} export ${shortHash(unixLines(text))}${close}\n`;
}

/** The format that a text was exported in, if it has not been changed since. */
export function stampOf(saved: string): Stamped | undefined {
  const text = unixLines(saved);
  const stamp = STAMP.exec(text);
  const format = stamp?.[1] as Stamped | undefined;
  const body = text.slice(0, (stamp?.index ?? 0) - 1);
  return format && stamped(body, format).trimEnd() === text.trimEnd() ? format : undefined;
}
