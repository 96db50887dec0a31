import { contentWords } from '../../src/core/language/words';

/** An entailment model's result. What is left of the probability is "neither". */
export const entailing = (entailment, contradiction = 0) => ({
  entailment,
  neutral: 1 - entailment - contradiction,
  contradiction,
  truncated: false,
});

/** An entailment model that answers each pair with `reply`, and keeps the pairs. */
export function fakeJudge(reply = () => entailing(0.999)) {
  const pairs = [];
  const entail = async (batch) => {
    pairs.push(...batch);
    return batch.map(reply);
  };
  return { name: 'scripted', entail, pairs };
}

/** A claim follows if one sentence of the evidence has all of its words. */
export function wordForWord({ premise, hypothesis }) {
  const wanted = contentWords(hypothesis).filter((word) => !/^some(?:on|th)/.test(word));
  const says = (sentence) => wanted.every((word) => contentWords(sentence).includes(word));
  return entailing(premise.split(/(?<=\.)\s/).some(says) ? 0.999 : 0.001);
}
