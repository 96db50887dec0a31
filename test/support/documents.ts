// The smallest PDF and Office files that readers accept.
import { crc32 } from 'node:zlib';

const HELVETICA = '/Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding';

/** Each page is a list of `[x, y, text, size]`, or of operators as they are written. */
export function pdfOf(pages, { password = false, annotations = [], font = HELVETICA } = {}) {
  const draw = ([x, y, text, size = 10]) =>
    `BT /F ${size} Tf ${x} ${y} Td <${Buffer.from(text, 'latin1').toString('hex')}> Tj ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}] >>`,
    `<< /Type /Font ${font} >>`,
    ...pages.flatMap((lines, at) => {
      const content = lines
        .map((line) => (typeof line === 'string' ? line : draw(line)))
        .join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Annots [${annotations.map((_, index) => `${4 + 2 * pages.length + index} 0 R`).join(' ')}] /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
    ...annotations.map((entries) => `<< /Type /Annot ${entries} >>`),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const hash = `<${'ab'.repeat(32)}>`;
  const lock = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`;
  const size = objects.length + 1;
  const trailer = `<< /Size ${size} /Root 1 0 R ${password ? lock : ''} >>`;
  return Buffer.from(
    `${file}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n${trailer}\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

/** Little-endian fields, each as `[width in bytes, value]`. */
const fields = (...all) =>
  Buffer.concat(
    all.map(([width, value]) => {
      const field = Buffer.alloc(width);
      field.writeUIntLE(value, 0, Math.min(width, 4));
      return field;
    }),
  );

export function zipOf(parts) {
  const [entries, indexes] = [[], []];
  let offset = 0;
  for (const [name, text] of Object.entries(parts)) {
    const [path, data] = [Buffer.from(name), Buffer.from(text)];
    const sizes = [
      [4, crc32(data)],
      [4, data.length],
      [4, data.length],
      [2, path.length],
    ];
    entries.push(Buffer.concat([fields([4, 0x04034b50], [10, 20], ...sizes, [2, 0]), path, data]));
    indexes.push(fields([4, 0x02014b50], [2, 20], [10, 20], ...sizes, [12, 0], [4, offset]), path);
    offset += entries.at(-1).length;
  }
  const [index, count] = [Buffer.concat(indexes), [2, entries.length]];
  const end = fields([8, 0x06054b50], count, count, [4, index.length], [6, offset]);
  return Buffer.concat([...entries, index, end]);
}

/** A part's links to others, each as `[id, type, target]`. */
export const linksOf = (...links) =>
  `<Relationships>${links.map(([id, type, target]) => `<Relationship Id="${id}" Type="urn:a/${type}" Target="${target}"/>`).join('')}</Relationships>`;

export const wordParagraph = (text, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

export const wordTable = (rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${wordParagraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export const wordPart = (name, inside) =>
  `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${inside}</w:${name}>`;

export const docxOf = (...body) =>
  zipOf({ 'word/document.xml': wordPart('document', `<w:body>${body.join('')}</w:body>`) });
