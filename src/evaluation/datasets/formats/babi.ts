import { LineFault, type LineFormat } from '../format';
import { joinSentences, pieceAt } from '../places';

/** A question's source is its story so far, a sentence a line. Line numbers restart each story. */
export const babi: LineFormat = {
  opening: /^1 \S[^]*\?\s*\t/,
  async *read(lines) {
    const story = new Map<string, string>();
    for await (const line of lines) {
      const [, number, rest] = /^(\d+) (.+)$/.exec(line.text()) ?? [];
      if (!number || !rest) throw new LineFault(line.number, 'it must open with its number');
      if (number === '1') story.clear();
      const [sentence = '', answer, support = ''] = rest.split('\t').map((part) => part.trim());
      if (!answer) {
        story.set(number, sentence);
        continue;
      }
      const { text, spans: units } = joinSentences([...story.values()], '\n');
      const numbers = [...story.keys()];
      const pieces = (support.match(/\d+/g) ?? []).map((id) => pieceAt(units[numbers.indexOf(id)]));
      yield {
        id: `line ${line.number}`,
        request: { task: 'ask', sources: [{ name: 'story', text }], question: sentence },
        gold: {
          kind: 'exact',
          answer,
          ...(pieces.length > 0 && { evidence: { sets: [pieces], units }, depth: pieces.length }),
        },
      };
    }
  },
};
