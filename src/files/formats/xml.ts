// XML holds prose, which is read as paragraphs, or data, whose values keep their tags' names.
import { type Element, isTag } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { tooDeep } from '../../core/document/blocks';
import { LIMITS } from '../../core/record/limits';
import { MOST_XML_TAGS, refuseLongText, refuseManyTags, tagsIn } from '../size';
import { htmlToMarkdown } from './html';
import { escapeHtml, heading, table, tag } from './html-writing';
import type { Reader } from './reader';

type Field = [key: string, html: string];

const PARAGRAPH = /^(?:p|(?:sim)?para|paragraph|li|programlisting|screen|pre)$/i;
const TITLE = /^(?:title|head(?:ing|line)?|h\d)$/i;
const CELL = /^(?:t[dh]|entry|cell)$/i;
const UNSEEN = /^(?:script|style|del|strike|xref|remark|indexterm|draft-comment)$/i;
const NOTE = /^(?:footnote|fn)$/;
const PLUMBING = /^(?:xmlns|xsi:|xml:|(?:class|style)$)/;
/** Attributes of prose that say nothing of its subject. */
const LAYOUT = /(?:id|role|lang|spacing|numeration|type|frame|version|href|linkend)$/;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(["'])([^<>&]{0,2000}?)\2\s*>/g;

const nameOf = ({ name }: Element) => name.replace(/^.*:/, '');
const isSeen = (element: Element) =>
  !UNSEEN.test(nameOf(element)) && element.attribs.role !== 'strikethrough';
const keyOf = (name: string) => escapeHtml(name.replace(/^.*:/, '').replaceAll('_', ' '));
const partsOf = (element: Element) => element.children.filter(isTag).filter(isSeen);
const hasWords = ({ children }: Element) =>
  children.some((child) => !isTag(child) && DomUtils.textContent(child).trim());
const isLeaf = (element: Element) => hasWords(element) || partsOf(element).length === 0;
const attributesOf = ({ attribs }: Element): Field[] =>
  Object.entries(attribs).flatMap(([name, value]) =>
    PLUMBING.test(name) ? [] : [[keyOf(name), escapeHtml(value)]],
  );
const listed = (fields: Field[]) => fields.map((field) => field.join(' ')).join(', ');

function wordsOf(element: Element): string {
  const words = element.children.map((child) => {
    // A feed holds its HTML as text.
    if (!isTag(child))
      return escapeHtml(
        DomUtils.textContent(child).replace(
          /<\/?(?:p|br|a|b|i|em|strong|div|span|img|ul|li)\b[^<>]*>/g,
          ' ',
        ),
      );
    const name = nameOf(child);
    if (!isSeen(child) || NOTE.test(name)) return '';
    return tag(
      /^sup/.test(name) ? 'sup' : PARAGRAPH.test(name) || name === 'br' ? 'p' : 'span',
      wordsOf(child),
    );
  });
  const notes = partsOf(element).filter((part) => NOTE.test(nameOf(part)));
  return [...words, ...notes.map((note) => tag('p', wordsOf(note)))].join('');
}

function fieldOf(leaf: Element): Field {
  const [words, attributes] = [wordsOf(leaf).trim(), listed(attributesOf(leaf))];
  const key = keyOf(leaf.name);
  return hasWords(leaf) && attributes
    ? [`${key} (${attributes})`, words]
    : [key, words + attributes];
}

/** A record's values by their keys. A key that comes twice holds a list. */
function fieldsOf(record: Element): Map<string, string> {
  const own: Field[] = hasWords(record)
    ? [[keyOf(record.name), wordsOf(record)]]
    : partsOf(record).map(fieldOf);
  const fields = new Map<string, string>();
  for (const [key, value] of [...attributesOf(record), ...own])
    fields.set(key, fields.has(key) ? `${fields.get(key)}, ${value}` : value);
  return fields;
}

function tableOf(records: readonly Element[]): string {
  const rows = records.map(fieldsOf);
  const keys = [...new Set(rows.flatMap((fields) => [...fields.keys()]))];
  refuseLongText(keys.length * rows.length);
  return table([keys, ...rows.map((fields) => keys.map((key) => fields.get(key) ?? ''))], 1);
}

const isProse = (element: Element): boolean =>
  PARAGRAPH.test(nameOf(element)) ||
  DomUtils.existsOne((inner) => PARAGRAPH.test(nameOf(inner)), element.children);
const isRow = (element: Element) =>
  /^(?:tr|row)$/.test(nameOf(element)) &&
  partsOf(element).every((part) => CELL.test(nameOf(part))) &&
  !isLeaf(element);
const isFlat = (element: Element) =>
  !isProse(element) && (isLeaf(element) || partsOf(element).every(isLeaf));

/** What is inside an element, in which neighbours of one name are the rows of a table. */
function contentOf(parent: Element, level: number): string[] {
  const runs: Element[][] = [];
  for (const part of partsOf(parent)) {
    const run = runs.at(-1);
    if (run?.[0]?.name === part.name) run.push(part);
    else runs.push([part]);
  }
  const inProse = isProse(parent);
  return runs.flatMap((run) =>
    run.length > 1 && run.every(isFlat) && run.some((part) => fieldsOf(part).size > 1)
      ? tableOf(run)
      : run.map((part) => elementOf(part, level, inProse)),
  );
}

const under = (label: string, parts: readonly string[]) =>
  tag('p', `${label}:`) + tag('ul', parts.map((part) => tag('li', part)).join(''));

function elementOf(element: Element, level: number, inProse: boolean): string {
  const name = nameOf(element);
  if (PARAGRAPH.test(name))
    return tag(/^p(?:re|rog)|^screen/.test(name) ? 'pre' : 'p', wordsOf(element));
  if (inProse && TITLE.test(name) && isLeaf(element)) return heading(level, wordsOf(element));
  if (isLeaf(element)) {
    const [key, value] = fieldOf(element);
    return value && tag('p', `${key}: ${value}`);
  }
  const rows = /table$/.test(name) ? DomUtils.findAll(isRow, element.children) : [];
  if (rows.length > 0) {
    const headers = rows.filter(
      ({ parent }) => parent && isTag(parent) && nameOf(parent) === 'thead',
    );
    const titles = partsOf(element).filter((part) => /^(?:title|caption)$/.test(nameOf(part)));
    return (
      tag('p', titles.map(wordsOf).join(' ')) +
      table(
        rows.map((row) => partsOf(row).map(wordsOf)),
        headers.length,
      )
    );
  }
  const attributes = listed(attributesOf(element));
  if (isProse(element)) {
    const said = listed(attributesOf(element).filter(([key]) => !LAYOUT.test(key)));
    const isTitled = level === 0 || partsOf(element).some((part) => TITLE.test(nameOf(part)));
    const content = contentOf(element, level + 1);
    return said && !isTitled
      ? under(`${keyOf(name)} (${said})`, content)
      : tag('p', level > 0 ? said : '') + content.join('');
  }
  const naming = partsOf(element).find(
    (part) => /^(?:name|title|id)$/i.test(nameOf(part)) && isLeaf(part),
  );
  const label = [keyOf(name), naming && wordsOf(naming), attributes && `(${attributes})`]
    .filter(Boolean)
    .join(' ');
  const content = contentOf(element, level);
  return content.some(Boolean) || attributes ? under(label, content) : '';
}

const isDeeper = (element: Element, room: number): boolean =>
  room <= 0 || partsOf(element).some((part) => isDeeper(part, room - 1));

export const readXml: Reader = ({ name, text }) => {
  const written = text();
  refuseManyTags(name, tagsIn(written), MOST_XML_TAGS);
  const entities = new Map(
    Array.from(written.matchAll(ENTITY), ([, key, , value]) => [key, value]),
  );
  let added = 0;
  const xml = written.replace(/&([\w.-]+);/g, (whole, key: string) => {
    refuseLongText((added += entities.get(key)?.length ?? 0));
    return entities.get(key) ?? whole;
  });
  // A selection in an editor may start anywhere.
  const whole = /^\s*</.test(xml) ? xml : tag('p', xml);
  const roots = parseDocument(whole, { xmlMode: true }).children.filter(isTag);
  if (roots.some((root) => isDeeper(root, LIMITS.nesting))) throw tooDeep({ name, text: '' });
  return { text: htmlToMarkdown(name, roots.map((root) => elementOf(root, 0, false)).join('')) };
};
