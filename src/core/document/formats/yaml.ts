import { Composer, isMap, isScalar, isSeq, Lexer, Parser, type CST, type ParsedNode } from 'yaml';
import { LIMITS } from '../../record/limits';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { malformed, tooDeep } from '../blocks';
import type { Entry, Value } from './fields';

/** Besides collections, the parser's stack holds the document and a scalar. */
const STACK_ALLOWANCE = 2;

/** Composing recurses, so depth is watched while the text is parsed. */
function* tokensOf(source: Source, { start, end }: Range): Generator<CST.Token> {
  const parser = new Parser();
  parser.offset = start;
  const text = source.text
    .slice(start, end)
    .replace(/\u00a0/g, ' ')
    .replace(/\r(?!\n)/g, '\n');
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + STACK_ALLOWANCE) throw tooDeep(source);
  }
  yield* parser.end();
}

function valueOf(node: ParsedNode, text: string): Value {
  const [start, end] = node.range;
  if (isSeq<ParsedNode>(node)) {
    return { start, end, entries: node.items.map((item) => ({ value: valueOf(item, text) })) };
  }
  if (isMap<ParsedNode | null, ParsedNode | null>(node)) {
    const entries = node.items.flatMap(({ key, value }): Entry[] => {
      if (!key || !value) return [];
      const [from, to] = key.range;
      const name = isScalar(key) ? key.source : text.slice(from, to);
      return [{ key: { start: from, end: to, text: name }, value: valueOf(value, text) }];
    });
    return { start, end, entries };
  }
  const first = text.charAt(start);
  if (start < end && (first === '"' || first === "'")) return { start, end, quote: first };
  const header = /^[|>][^\r\n]*/.exec(text.slice(start, end))?.[0] ?? '';
  return { start: start + header.length, end, quote: '' };
}

export function parseYaml(source: Source, range: Range): Value[] {
  // The check for repeated keys is quadratic.
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokensOf(source, range))];
  return documents.flatMap(({ errors: [error], contents }) => {
    if (error) throw malformed(source, 'YAML', error.pos[0], error.message);
    return contents ? [valueOf(contents, source.text)] : [];
  });
}
