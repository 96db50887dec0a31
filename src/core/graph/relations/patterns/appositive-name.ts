import { wordsBeforeName } from './nouns';
import type { Sentence } from './sentence';

/** A name after a comma: "in Porto, Portugal" or "the pilot, Ana,". Returns where it ends. */
export function readAppositiveName(
  sentence: Sentence,
  noun: number,
  name: number,
  be: string,
): number | undefined {
  if (!sentence.isNamed(name)) return undefined;
  const closed = /^[,.;]?$/.test(sentence.word(name + 1));

  if (sentence.isNamed(noun)) {
    // The last word of an address such as "12 Dock Road West" is no place.
    const isPlace =
      !/\d/.test(sentence.word(noun)) && /^(?:in|at|from|near)$/.test(sentence.word(noun - 1));
    return isPlace && (closed || sentence.isTagged(name + 1, 'ADP'))
      ? readPlaces(sentence, noun)
      : undefined;
  }
  const definite = /^(?:the|his|her|its|their) /.test(sentence.word(noun));
  if (!closed || !definite || sentence.isTagged(noun - 1, 'ADP')) return undefined;
  const words = wordsBeforeName(sentence, noun);
  // "His own" is already in a name such as "Ben's lawyer".
  if (words.length <= 1)
    sentence.state(sentence.nounEnds(name), [be, ...words], sentence.nounEnds(noun));
  return name + 1;
}

function readPlaces(sentence: Sentence, first: number): number {
  let at = first;
  while (sentence.word(at + 1) === ',' && sentence.isNamed(at + 2) && !sentence.isVerb(at + 3)) {
    sentence.state(sentence.nounEnds(at), ['is in'], sentence.nounEnds(at + 2));
    at += 2;
  }
  return at + 1;
}
