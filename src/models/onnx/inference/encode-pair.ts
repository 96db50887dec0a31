import type { Vocabulary } from './vocabulary';

const CLS = 1;
const SEP = 2;
/** The model's 512 tokens, less its three marks. */
const PAIR_WINDOW = 509;
/** Room that even the longest hypothesis leaves for its premise. */
const LEAST_PREMISE = 128;

/** The judge's input. The premise gives way first: a hypothesis cut short claims something else. */
export function encodePair(vocabulary: Vocabulary, premise: string, hypothesis: string) {
  const evidence = vocabulary.encode(premise, PAIR_WINDOW);
  const claim = vocabulary.encode(
    hypothesis,
    PAIR_WINDOW - Math.min(evidence.ids.length, LEAST_PREMISE),
  );
  const room = PAIR_WINDOW - claim.ids.length;
  return {
    ids: [CLS, ...evidence.ids.slice(0, room), SEP, ...claim.ids, SEP],
    truncated: evidence.truncated || claim.truncated || evidence.ids.length > room,
  };
}
