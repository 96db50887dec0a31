// Mammoth drops some of what Word shows, and keeps some of what it hides.

const OFF = /<w:d?strike w:val="(?:0|false|off)" ?\/>/g;
const UNSEEN = /<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?\/>/g;
const OLD_FORMAT = /<w:rPrChange\b[^<>]*>(?:<(?!\/?w:rPrChange)[^<>]*>|\s)*<\/w:rPrChange>/g;
const FORMAT = /<w:rPr>(?:<(?!\/?w:rPr\b)[^<>]*>|\s)*<\/w:rPr>/g;
const MEANINGFUL = /<w:(?:strike|vertAlign|del)\b/;
const PROOFING = /<w:(?:proofErr|lastRenderedPageBreak)\b[^<>]*\/>/g;
const PLAIN_RUNS = /(?:<w:r(?: [^<>]*)?><w:t(?: [^<>]*)?>[^<]*<\/w:t><\/w:r>){2,500}/g;
const FIELD = /<\/?w:fldSimple\b[^<>]*>/g;
const FORMULA = /<m:oMath[ >](?:(?!<m:oMath[ >])[^])*?<\/m:oMath>/g;

const runOf = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Only a formula on one level can be told by its characters: 3/4 is not 34. */
function formulaRun(xml: string): string {
  const flat = !/<m:(?:e|num)[ >]/.test(xml);
  const characters = Array.from(xml.matchAll(/<m:t(?: [^<>]*)?>([^<]*)/g), ([, text]) => text);
  return runOf(flat ? characters.join('') : '(formula)');
}

/** A part of a Word document, with its fields and formulas as text and its hidden text struck out. */
export const asShown = (xml: string): string =>
  xml
    .replace(OFF, '')
    .replace(UNSEEN, '<w:strike/>')
    .replace(FIELD, '')
    .replace(/<\/?m:oMathPara\b[^<>]*>/g, '')
    .replace(FORMULA, formulaRun)
    // Word cuts a sentence into many runs, and mammoth takes a kilobyte of memory for each tag.
    .replace(OLD_FORMAT, '')
    .replace(FORMAT, (format) => (MEANINGFUL.test(format) ? format : ''))
    .replace(PROOFING, '')
    .replace(PLAIN_RUNS, (runs) => runOf(runs.replace(/<[^<>]*>/g, '')));
