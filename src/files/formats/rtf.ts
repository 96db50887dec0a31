import { htmlToMarkdown } from './html';
import { escapeHtml, heading, tag } from './html-writing';
import type { Reader } from './reader';
import { readRtfText, type RtfHandler, type Style } from './rtf-text';

const BULLET = /^(?:<[^<>]*>|\s)*[•·◦▪\uf0b7\uf0a7]/;
/** The outline level of ordinary text. */
const BODY_LEVEL = 9;
/** In twentieths of a point: edges this near are one. */
const SLACK = 30;

/** A cell's right edge, and whether it is merged with the cell above. */
interface Edge {
  at: number;
  continues: boolean;
}

interface Row {
  cells: string[];
  edges: Edge[];
}

/** A cell that is merged across columns shows only in how far it reaches. */
function tableOf(rows: readonly Row[]): string {
  const finest = rows.reduce(
    (most: Edge[], { edges }) => (edges.length > most.length ? edges : most),
    [],
  );
  const reach = (edge?: Edge) => finest.findLastIndex(({ at }) => edge && at <= edge.at + SLACK);
  const above = new Map<number, string>();
  const written = rows.map(({ cells, edges }) =>
    cells.map((own, at) => {
      const column = reach(edges[at]);
      const words = edges[at]?.continues ? (above.get(column) ?? own) : own;
      above.set(column, words);
      const span = edges.length < finest.length ? column - reach(edges[at - 1]) : 1;
      return tag('td', words, `colspan="${span}"`);
    }),
  );
  return tag('table', written.map((cells) => tag('tr', cells.join(''))).join(''));
}

class Page implements RtfHandler {
  private html = '';
  private words = '';
  private note = '';
  private level = BODY_LEVEL;
  private inTable = false;
  private cells: string[] = [];
  private edges: Edge[] = [];
  private continues = false;
  private rows: Row[] = [];

  text(text: string, { isBold, isRaised, inNote }: Style): void {
    const html = escapeHtml(text);
    if (inNote) this.note += html;
    else this.words += isRaised ? tag('sup', html) : isBold && this.inTable ? tag('b', html) : html;
  }

  control(word: string, value: number | undefined, { inNote }: Style): void {
    if (inNote) this.note += /^(?:par|chftn)$/.test(word) ? ' ' : '';
    else if (word === 'pard') [this.level, this.inTable] = [BODY_LEVEL, false];
    else if (word === 'outlinelevel') this.level = value ?? 0;
    else if (word === 'intbl') this.inTable = true;
    else if (word === 'trowd') [this.inTable, this.edges] = [true, []];
    else if (word === 'clvmrg') this.continues = true;
    else if (word === 'cellx') {
      this.edges.push({ at: value ?? 0, continues: this.continues });
      this.continues = false;
    } else if (word === 'line' || word === 'nestcell') this.words += '<br>';
    else if (word === 'cell') this.cells.push(this.takeWords());
    else if (word === 'row') this.rows.push({ cells: this.cells.splice(0), edges: this.edges });
    else if (/^(?:par|sect|page|\r|\n)$/.test(word)) {
      if (this.inTable) this.words += '<br>';
      else this.endParagraph();
    }
  }

  private takeWords(): string {
    const { words } = this;
    this.words = '';
    return words;
  }

  endParagraph(): string {
    if (this.rows.length > 0) this.html += tableOf(this.rows.splice(0));
    const words = this.takeWords();
    if (this.level < BODY_LEVEL) this.html += heading(this.level + 1, words);
    else if (BULLET.test(words)) this.html += tag('ul', tag('li', words.replace(BULLET, '')));
    else this.html += tag('p', words);
    this.html += this.note && tag('p', this.note);
    this.note = '';
    return this.html;
  }
}

export const readRtf: Reader = async ({ name, bytes, text }) => {
  const hasBom = (bytes[0] ?? 0) >= 0xef;
  const content = hasBom ? Buffer.from(text()) : bytes;
  if (!Buffer.from(content.subarray(0, 100)).includes('{\\rtf'))
    throw new Error('It has no header.');
  const page = new Page();
  await readRtfText(name, content, page);
  return { text: htmlToMarkdown(name, page.endParagraph().replaceAll('</ul><ul>', '')) };
};
