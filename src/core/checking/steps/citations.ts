import type { Corpus, ParsedFact } from '../../text/corpus';
import { fold } from '../../text/words';

export interface Citation {
  /** As written: "[2]", "passage 3". */
  label: string;
  number: number;
}

const KIND = '(?:passage|source|document|doc|context|excerpt|chunk)';
const NUMBERS = String.raw`\d{1,3}(?:(?:, ?|,? and | ?& ?)(?:${KIND} )?\d{1,3}\b){0,9}`;
const NAMED = String.raw`${KIND}s? ?#?${NUMBERS}\b`;
const CITATION = new RegExp(
  [
    String.raw` ?[([] ?(?:see |from |source: )?${NAMED} ?[)\]]`,
    String.raw`(?: |^|(?<=[.,\]]))\[\^?${NUMBERS}\]|\[\^?${NUMBERS}\](?=[.,;[]|$)`,
    String.raw`(?<inText>\b(?:the )?${NAMED})`,
  ].join('|'),
  'gi',
);

/** MindMap's prompts number the facts, and a model repeats the marks. */
const POSITION = / ?\(t=\d+(?:, ?(?:t=)?\d+){0,20}\)/g;

/** Takes the citations out of a sentence. One that is part of its grammar becomes "the text". */
export function takeCitations(marked: string): { text: string; citations: Citation[] } {
  const sentence = marked.replace(POSITION, '');
  const citations: Citation[] = [];
  let text = '';
  let cursor = 0;
  for (const match of sentence.matchAll(CITATION)) {
    const kind = new RegExp(KIND, 'i').exec(match[0])?.[0];
    for (const [digits] of match[0].matchAll(/\d+/g)) {
      citations.push({ label: kind ? `${kind} ${digits}` : `[${digits}]`, number: Number(digits) });
    }
    const subject =
      match.index === 0 && /^ (?:says|states|notes|mentions)/.test(sentence.slice(match[0].length));
    text +=
      sentence.slice(cursor, match.index) + (match.groups?.inText || subject ? 'the text' : '');
    cursor = match.index + match[0].length;
  }
  return { text: (text + sentence.slice(cursor)).trim(), citations };
}

interface Region {
  number: number;
  source: number;
  start: number;
  end: number;
}

const LABEL = new RegExp(
  String.raw`^[ #*]{0,8}(?:\[(\d{1,3})\](?!:)|${KIND} ?#?(\d{1,3})\b)|${KIND} ?(\d{1,3}):`,
  'gim',
);
const NUMBERED_NAME = new RegExp(String.raw`^${KIND}[ _-]?(\d+)(?:\.\w+)?$`);
const known = new WeakMap<Corpus, Region[]>();

/** Passages that the text numbers itself, else the sources: by their names, else in order. */
function regionsOf(corpus: Corpus): Region[] {
  const labelled = corpus.sources.flatMap(({ text }, source) =>
    [...text.matchAll(LABEL)].map((match, at, all) => ({
      number: Number(match[1] ?? match[2] ?? match[3]),
      source,
      start: match.index,
      end: all[at + 1]?.index ?? text.length,
    })),
  );
  // A paper's own list of references is numbered too, but does not open the text.
  const opensText = labelled.some(
    ({ source, start }) => start < (corpus.sources[source]?.text.length ?? 0) / 2,
  );
  if (labelled.length > 1 && opensText) return labelled;
  const named = corpus.sources.map(({ name }) => Number(NUMBERED_NAME.exec(fold(name))?.[1]));
  return corpus.sources.map(({ text }, source) => ({
    number: named.every((number) => number > 0) ? (named[source] ?? 0) : source + 1,
    source,
    start: 0,
    end: text.length,
  }));
}

function regions(corpus: Corpus): Region[] {
  const found = known.get(corpus) ?? regionsOf(corpus);
  known.set(corpus, found);
  return found;
}

const contains = ({ source, start, end }: Region, { span }: ParsedFact) =>
  span.source === source && span.end > start && span.start < end;

export function citationExists(corpus: Corpus, { number }: Citation): boolean {
  return regions(corpus).some((region) => region.number === number);
}

/** A test of whether a fact lies in one of the cited passages. */
export function citedBy(
  corpus: Corpus,
  citations: readonly Citation[],
): (fact: ParsedFact) => boolean {
  const cited = regions(corpus).filter((region) =>
    citations.some(({ number }) => number === region.number),
  );
  return (fact) => cited.some((region) => contains(region, fact));
}
