// Each format has its own way of keeping a document's or a model's words from becoming markup.

/** What XML 1.0 cannot hold even as references, or a terminal would obey. */
const NOT_TEXT = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

const asText = (text: string): string => text.replace(NOT_TEXT, '\ufffd');

const oneLine = (text: string): string => asText(text.replace(/\s+/g, ' ').trim());

export const escapeXml = (text: string): string =>
  asText(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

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

/** A comment is read by people. Mermaid looks in it only for a directive, which opens with `%%{`. */
export const mermaidComment = (text: string): string =>
  `%% ${oneLine(text).replace(/%{2,}/g, '%')}`;
