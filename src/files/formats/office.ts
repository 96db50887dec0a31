// Word, Excel and PowerPoint files are archives of XML parts, which may unpack to any size.
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { type Element, isTag, type ParentNode } from 'domhandler';
import { DomUtils, type Handler, parseDocument, Parser } from 'htmlparser2';
import type JSZip from 'jszip';
import { MOST_XML_TAGS, refuseManyTags, tagsIn, TooLarge } from '../size';

const MOST_MARKUP = 100e6;
const LONGEST_TREE = 20e6;

/** Without its prefix, which each program chooses for itself. */
export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const childrenOf = (parent: ParentNode | undefined, name: string): Element[] =>
  (parent?.children ?? []).filter(isTag).filter((child) => localName(child.name) === name);

/** The outermost elements of a name, at any depth. */
export const allOf = (parent: ParentNode | undefined, name: string): Element[] =>
  (parent?.children ?? [])
    .filter(isTag)
    .flatMap((child) => (localName(child.name) === name ? [child] : allOf(child, name)));

export const firstOf = (parent: ParentNode | undefined, name: string): Element | undefined =>
  DomUtils.findOne((child) => localName(child.name) === name, parent?.children ?? []) ?? undefined;

export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

/** The id by which an element points to another part. */
export const linkOf = ({ attribs }: Element): string =>
  Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1] ?? '';

export class Archive {
  private unpacked = 0;

  private constructor(
    private readonly name: string,
    readonly zip: JSZip,
  ) {}

  static async open(name: string, bytes: Uint8Array): Promise<Archive> {
    return new Archive(name, await (await import('jszip')).default.loadAsync(bytes));
  }

  private tooLarge(most: number): TooLarge {
    return new TooLarge(
      `"${this.name}" is over the limit of ${most / 1e6} MB of markup once unpacked; give a part of it, or save it as text.`,
    );
  }

  /** A missing part has none. */
  async *chunks(path: string): AsyncGenerator<string> {
    const part = this.zip.file(path);
    if (!part) return;
    const decoder = new StringDecoder();
    for await (const chunk of new Readable().wrap(part.nodeStream()) as AsyncIterable<Buffer>) {
      if ((this.unpacked += chunk.length) > MOST_MARKUP) throw this.tooLarge(MOST_MARKUP);
      yield decoder.write(chunk);
    }
  }

  /** For a part that may be too long to hold as a tree. */
  async stream(path: string, handler: Partial<Handler>): Promise<void> {
    const parser = new Parser(handler, { xmlMode: true });
    let open = 0;
    for await (const chunk of this.chunks(path)) {
      // The parser holds each tag that is not yet closed.
      refuseManyTags(this.name, (open += tagsIn(chunk) - (chunk.match(/<\/|\/>/g)?.length ?? 0)));
      parser.write(chunk);
    }
    parser.end();
  }

  async tree(path: string | undefined): Promise<ParentNode> {
    let [xml, tags] = ['', 0];
    for await (const chunk of this.chunks(path ?? '')) {
      refuseManyTags(this.name, (tags += tagsIn(chunk)), MOST_XML_TAGS);
      xml += chunk;
      if (xml.length > LONGEST_TREE) throw this.tooLarge(LONGEST_TREE);
    }
    return parseDocument(xml, { xmlMode: true });
  }

  /** The paths that a part points to, by their ids, and the first of each type by its last word. */
  async links(path: string): Promise<Map<string, string>> {
    const folder = posix.dirname(path);
    const index = await this.tree(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
    const links = allOf(index, 'Relationship').flatMap(({ attribs }) => {
      const target = posix.resolve('/', folder, attribs.Target ?? '').slice(1);
      return [attribs.Id ?? '', posix.basename(attribs.Type ?? '')].map(
        (key) => [key, target] as const,
      );
    });
    return new Map(links.toReversed());
  }

  /** The part that all others hang from. */
  async main(): Promise<string> {
    const path = (await this.links('')).get('officeDocument');
    if (!path) throw new Error('The archive has no main part.');
    return path;
  }
}
