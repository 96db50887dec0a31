// Mammoth drops some of what Word shows, and keeps some of what it hides.
import type { Numbering } from './docx-numbers';
import { escapeHtml } from './html-writing';

const OFF = /<w:d?strike w:val="(?:0|false|off)" ?\/>/g;
const UNSEEN = /<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?\/>/g;
const OLD_FORMAT = /<w:rPrChange\b[^<>]*>(?:<(?!\/?w:rPrChange)[^<>]*>|\s)*<\/w:rPrChange>/g;
const FORMAT = /<w:rPr>(?:<(?!\/?w:rPr\b)[^<>]*>|\s)*<\/w:rPr>/g;
const MEANINGFUL = /<w:(?:strike|vertAlign|del)\b[^<>]*\/>/g;
const BOLD = /<w:b(?: w:val="(?:1|true|on)")? ?\/>/;
const OLD_LAYOUT = /<w:pPrChange\b(?:(?!<w:pPrChange\b)[^])*?<\/w:pPrChange>/g;
const LAYOUT = /<w:pPr>(?:<(?!\/?w:pPr>)[^<>]*>|\s)*<\/w:pPr>/g;
const CELL_LAYOUT = /<w:tcPr>(?:<(?!\/?w:tcPr>)[^<>]*>|\s)*<\/w:tcPr>/g;
const MERGE = /<w:(?:gridSpan|vMerge)\b[^<>]*\/>/g;
const ROW_LAYOUT =
  /<w:(trPr|tblPrEx)>(?:<(?!\/?w:(?:trPr|tblPrEx|tblHeader|del)\b)[^<>]*>|\s)*<\/w:\1>/g;
const PLAIN = String.raw`<w:p><w:r><w:t(?: [^<>]*)?>[^<]*</w:t></w:r></w:p>`;
const PLAIN_PARAGRAPHS = new RegExp(`(?:${PLAIN}){2,500}`, 'g');
const PLAIN_ROW = new RegExp(`(?<=<w:tr>)(?:<w:tc>(?:${PLAIN})?</w:tc>){2,500}(?=</w:tr>)`, 'g');
/** XML allows these, and text never holds them. */
const [PARAGRAPH_END, CELL_END] = ['\ufdd0', '\ufdd1'];
const PROOFING = /<w:(?:proofErr|lastRenderedPageBreak|bookmark(?:Start|End))\b[^<>]*\/>/g;
const REVISION_ID = / (?:w:rsid\w*|w14:(?:para|text)Id)="\w*"/g;
const EMPTY = /<w:(?:p|r|rPr|pPr) ?\/>|<w:p><\/w:p>/g;
/** A text box is stored twice, and mammoth reads the second copy. */
const FIRST_COPY = /<mc:Choice\b(?:(?!<mc:Choice\b)[^])*?<\/mc:Choice>/g;
const PLAIN_RUNS = /(?:<w:r(?: [^<>]*)?><w:t(?: [^<>]*)?>[^<]*<\/w:t><\/w:r>){2,500}/g;
const FIELD = /<\/?w:fldSimple\b[^<>]*>/g;
const FORMULA = /<m:oMath[ >](?:(?!<m:oMath[ >])[^])*?<\/m:oMath>/g;

const FORMULA_PARTS = new Map(
  Object.entries({ 'm:num': ' (', 'm:den': '/(', 'm:sup': '^(', 'm:sub': '_(', 'm:d': '(' }),
);

const runOf = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** On one line, since 3/4 is not 34. A sum, a matrix or the like cannot be written so. */
function formulaRun(xml: string): string {
  if (/<m:(?:nary|m|acc|bar|rad|begChr|lim(?:Low|Upp))[ >]/.test(xml)) return runOf('(formula)');
  const line = xml.replace(/<(\/?)([\w:]+)[^<>]*>\s*/g, (tag, closing, name: string) => {
    const opening = FORMULA_PARTS.get(name);
    return opening && !tag.includes('/>') ? (closing ? ')' : opening) : '';
  });
  return runOf(line.replace(/(?<![\p{L}\d])\(([\p{L}\d.]+)\)/gu, '$1'));
}

const packed = (xml: string, closing: string, mark: string) =>
  `<w:p>${runOf(
    xml
      .replaceAll(closing, mark)
      .replace(/<[^<>]*>/g, '')
      .slice(0, -1),
  )}</w:p>`;

const wrapped = (name: string, inner = '') => inner && `<w:${name}>${inner}</w:${name}>`;

/** Bold matters only in a table, where it may mark the header. */
function runFormat(format: string, at: number, xml: string): string {
  const mayBeCell = xml.slice(Math.max(0, at - 1500), at).includes('<w:tc>');
  return wrapped(
    'rPr',
    (mayBeCell && BOLD.test(format) ? '<w:b/>' : '') + (format.match(MEANINGFUL)?.join('') ?? ''),
  );
}

/** A paragraph's style and list, and after them the number that Word shows. */
function numbered(layout: string, numbering: Numbering): string {
  const [style, level, list] = ['pStyle', 'ilvl', 'numId'].map(
    (name) => new RegExp(`<w:${name} w:val="([^"]*)"`).exec(layout)?.[1],
  );
  const set = (name: string, value?: string) => (value ? `<w:${name} w:val="${value}"/>` : '');
  const deleted = /<w:del\b[^<>]*\/>/.exec(layout)?.[0];
  const label = deleted ? undefined : numbering.next({ style, level, list });
  const kept =
    set('pStyle', style) +
    wrapped('numPr', set('ilvl', level) + set('numId', list)) +
    wrapped('rPr', deleted);
  return wrapped('pPr', kept) + (label ? runOf(`${escapeHtml(label)} `) : '');
}

/** Paragraphs with their numbers, fields and formulas as text, and their hidden text struck out. */
export const asShown = (xml: string, numbering: Numbering): string =>
  xml
    .replace(REVISION_ID, '')
    .replace(FIRST_COPY, '')
    .replace(OFF, '')
    .replace(UNSEEN, '<w:strike/>')
    .replace(FIELD, '')
    .replace(/<\/?m:oMathPara\b[^<>]*>/g, '')
    .replace(FORMULA, formulaRun)
    // Word cuts a sentence into many runs, and mammoth takes a kilobyte of memory for each tag.
    .replace(OLD_FORMAT, '')
    .replace(OLD_LAYOUT, '')
    .replace(LAYOUT, (layout) => numbered(layout, numbering))
    .replace(CELL_LAYOUT, (layout) => wrapped('tcPr', layout.match(MERGE)?.join('')))
    .replace(ROW_LAYOUT, '')
    .replace(FORMAT, runFormat)
    .replace(PROOFING, '')
    .replace(EMPTY, '')
    .replace(PLAIN_RUNS, (runs) => runOf(runs.replace(/<[^<>]*>/g, '')))
    .replace(PLAIN_PARAGRAPHS, (all) => packed(all, '</w:p>', PARAGRAPH_END))
    .replace(PLAIN_ROW, (all) => `<w:tc>${packed(all, '</w:tc>', CELL_END)}</w:tc>`);

/** Parts again the plain paragraphs and cells that went through mammoth as one. */
export const unpacked = (html: string): string =>
  html.replaceAll(PARAGRAPH_END, '</p><p>').replaceAll(CELL_END, '</td><td>');
