// Each format has its own way of keeping a document's or a model's words from becoming markup.

/** Control characters and lone surrogates, which XML 1.0 cannot hold even as references. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const escapeXml = (text: string): string =>
  text.replace(NOT_XML, '\ufffd').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Safe in a paragraph, heading, list item or table cell. A bare address is no link either. */
export const escapeMarkdown = (text: string): string =>
  oneLine(text)
    .replace(/[\\`*_[\]<>|&~$#]/g, '\\$&')
    .replace(/:(?=\/\/)|(?<=www)\.|@/gi, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');

/** Safe between double quotes. Mermaid reads `#60;` as a character reference. */
export const escapeMermaid = (text: string): string =>
  oneLine(text).replace(/[^\p{L}\p{M}\p{N} .,?!'-]/gu, (mark) => `#${mark.codePointAt(0)};`);
