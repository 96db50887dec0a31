// Mammoth drops some of what Word shows, and keeps some of what it hides.

const OFF = /<w:d?strike w:val="(?:0|false|off)" ?\/>/g;
const UNSEEN = /<w:(?:vanish|dstrike)(?: w:val="(?:1|true|on)")? ?\/>/g;
const FIELD = /<\/?w:fldSimple\b[^<>]*>/g;
const FORMULA = /<m:oMath[ >](?:(?!<m:oMath[ >])[^])*?<\/m:oMath>/g;

/** Only a formula on one level can be told by its characters: 3/4 is not 34. */
function formulaRun(xml: string): string {
  const flat = !/<m:(?:e|num)[ >]/.test(xml);
  const characters = Array.from(xml.matchAll(/<m:t(?: [^<>]*)?>([^<]*)/g), ([, text]) => text);
  return `<w:r><w:t xml:space="preserve">${flat ? characters.join('') : '(formula)'}</w:t></w:r>`;
}

/** A part of a Word document, with its fields and formulas as text and its hidden text struck out. */
export const asShown = (xml: string): string =>
  xml
    .replace(OFF, '')
    .replace(UNSEEN, '<w:strike/>')
    .replace(FIELD, '')
    .replace(/<\/?m:oMathPara\b[^<>]*>/g, '')
    .replace(FORMULA, formulaRun);
