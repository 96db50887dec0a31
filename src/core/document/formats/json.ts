import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS } from '../../record/limits';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, malformed, tooDeep } from '../blocks';
import type { Entry, Value } from './fields';

const FENCE = /^ ?```\w*/gm;
const NOT_FINITE = /\b(?:NaN|Infinity)(?=[,\]}]|$)/gm;

function valueOf(node: Node, offset: number): Value {
  const range = { start: offset + node.offset, end: offset + node.offset + node.length };
  if (!node.children) return { ...range, quote: node.type === 'string' ? '"' : '' };
  const entries = node.children.map((child): Entry => {
    const [key, value] = child.type === 'property' ? (child.children ?? []) : [];
    if (!key || !value) return { value: valueOf(child, offset) };
    const { start, end } = valueOf(key, offset);
    return { key: { start, end, text: String(key.value) }, value: valueOf(value, offset) };
  });
  return { ...range, entries };
}

/** The parser recurses, so depth is counted on a pass that can stop it. */
function refuseDeep(source: Source, json: string): void {
  let depth = 0;
  const enter = () => {
    if (++depth > LIMITS.nesting) throw tooDeep(source);
  };
  const leave = () => void depth--;
  visit(json, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

export function parseJson(source: Source, { start, end }: Range): Value[] {
  // Python writes NaN and Infinity. The parser sees a number of the same length in their place.
  const json = source.text
    .slice(start, end)
    .replace(/^\ufeff|\u00a0/g, ' ')
    .replace(FENCE, (fence) => ' '.repeat(fence.length))
    .replace(NOT_FINITE, (word) => '1'.repeat(word.length));
  refuseDeep(source, json);
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root ? [valueOf(root, start)] : [];
  const problem = printParseErrorCode(first.error).replace(/\B(?=[A-Z])/g, ' ');
  throw malformed(source, 'JSON', start + first.offset, problem.toLowerCase());
}

export const parseJsonLines = (source: Source, { start, end }: Range): Value[] =>
  linesOf(source.text, start, end).flatMap((line) => parseJson(source, line));
