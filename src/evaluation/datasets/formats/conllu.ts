// Universal Dependencies treebanks. A sentence is an item if its root has a nominal subject.
import { type Draft, LineFault, type LineFormat } from '../format';

interface Sentence {
  comments: Map<string, string>;
  words: { id: string; form: string; head: string; relation: string }[];
}

const COLUMNS = 10;

function* subjectItem({ comments, words }: Sentence): Generator<Draft> {
  const text = comments.get('text');
  const root = words.find(({ relation }) => relation === 'root')?.id;
  const subject = words.find(
    ({ head, relation }) => head === root && /^nsubj(?::pass)?$/.test(relation),
  );
  if (!text || !subject) return;
  let cursor = 0;
  for (const { form } of words.slice(0, words.indexOf(subject))) {
    const at = text.indexOf(form, cursor);
    if (at >= 0) cursor = at + form.length;
  }
  const start = text.indexOf(subject.form, cursor);
  if (start < 0) return;
  yield {
    id: comments.get('sent_id'),
    request: { task: 'map', sources: [{ name: 'text', text }] },
    gold: { kind: 'subject', head: { start, end: start + subject.form.length } },
  };
}

export const conllu: LineFormat = {
  opening: /^(?:#.*\r?\n)*1(?:-\d+)?(?:\t[^\t\n]*){9}\r?\n/,
  async *read(lines) {
    let sentence: Sentence = { comments: new Map(), words: [] };
    let previous = 0;
    for await (const line of lines) {
      // Blank lines are not delivered, so a gap in the numbers is the end of a sentence.
      if (line.number > previous + 1) {
        yield* subjectItem(sentence);
        sentence = { comments: new Map(), words: [] };
      }
      previous = line.number;
      const text = line.text();
      if (text.startsWith('#')) {
        const [, name, value = ''] = /^# (\w+) = (.*)$/s.exec(text) ?? [];
        if (name) sentence.comments.set(name, value);
        continue;
      }
      const columns = text.split('\t');
      if (columns.length !== COLUMNS) throw new LineFault(line.number, 'it must have ten columns');
      const [id = '', form = '', , , , , head = '', relation = ''] = columns;
      if (/^\d+$/.test(id)) sentence.words.push({ id, form, head, relation });
    }
    yield* subjectItem(sentence);
  },
};
