import type { Corpus, ParsedFact } from '../document/corpus';
import { titleOf } from '../document/formats';

/** Neighbouring facts of one section: about as much as the relevance model judges best. */
export interface Passage {
  index: number;
  facts: ParsedFact[];
  /** Its heading, where that says what it is about. */
  topic?: string;
}

/** In characters. A passage ends with its paragraph once it is this long… */
const ENOUGH = 280;
/** …and within one before it grows past this. */
const TOO_LONG = 800;

const known = new WeakMap<Corpus, { passages: Passage[]; byFact: Map<string, Passage> }>();

/** A file's name says nothing, and a title over the whole text sets no part of it apart. */
export function topicOf(fact: ParsedFact, { facts, sources }: Corpus): string | undefined {
  const heading = fact.headings.at(-1);
  if (heading === undefined) return undefined;
  const source = sources[fact.span.source];
  if (heading === source?.name) return titleOf(source);
  const [first, last] = [facts[0], facts.at(-1)];
  const isTitle =
    first?.span.source === last?.span.source &&
    [first, last].every((end) => end?.headings[0] === heading);
  return isTitle || first?.section === last?.section ? undefined : heading;
}

function split(corpus: Corpus) {
  const passages: Passage[] = [];
  const byFact = new Map<string, Passage>();
  let length = 0;
  for (const fact of corpus.facts) {
    // Asking something does not make it so.
    if (fact.mood === 'question') continue;
    let passage = passages.at(-1);
    const last = passage?.facts.at(-1);
    const full =
      length + fact.text.length > TOO_LONG || (length >= ENOUGH && last?.block !== fact.block);
    if (!passage || last?.section !== fact.section || full) {
      passage = { index: passages.length, facts: [], topic: topicOf(fact, corpus) };
      passages.push(passage);
      length = 0;
    }
    passage.facts.push(fact);
    byFact.set(fact.id, passage);
    length += fact.text.length;
  }
  return { passages, byFact };
}

export function passagesOf(corpus: Corpus) {
  const found = known.get(corpus) ?? split(corpus);
  known.set(corpus, found);
  return found;
}
