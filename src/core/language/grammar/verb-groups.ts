import type { Phrase, Token } from '../token';
import { couldBeParticiple, isVerb, lower, MODALS, NEGATIONS, verbForm } from './word-classes';

/** A verb with its auxiliaries and the adverbs between them: "had not been tested". */
export interface VerbGroup extends Phrase {
  /** The index of the main verb. */
  head: number;
  /** It could be a clause's own verb, unlike "to run", "running" or a bare "written". */
  finite: boolean;
  negated: boolean;
  passive: boolean;
  past: boolean;
  /** The lemma of "must", "should", "can" and the like. */
  modal?: string;
}

const isFiller = (token: Token | undefined) => token?.pos === 'ADV' || token?.lemma === 'not';

function takes(helper: Token, verb: Token): boolean {
  const form = verbForm(verb);
  if (MODALS.has(helper.lemma)) return true;
  if (helper.lemma === 'do') return form === 'base' && !MODALS.has(verb.lemma);
  if (helper.lemma === 'be') return form === 'gerund' || couldBeParticiple(verb);
  return (helper.lemma === 'have' || helper.lemma === 'get') && couldBeParticiple(verb);
}

function negates({ lemma }: Token, index: number, words: readonly Token[]): boolean {
  if (lemma === 'longer') return words[index - 1]?.lemma === 'no';
  return NEGATIONS.has(lemma) && words[index + 1]?.lemma !== 'only';
}

function groupAt(tokens: readonly Token[], start: number, first: Token): VerbGroup {
  let head = start;
  let main = first;
  let passive = false;
  let next = start + 1;
  for (;;) {
    while (isFiller(tokens[next])) next++;
    const verb = tokens[next];
    if (!verb || !isVerb(verb) || !takes(main, verb)) break;
    passive = (main.lemma === 'be' || main.lemma === 'get') && verbForm(verb) !== 'gerund';
    head = next++;
    main = verb;
  }
  let from = start;
  while (NEGATIONS.has(tokens[from - 1]?.lemma ?? '') && !isVerb(tokens[from - 2])) from--;
  const to = main.pos === 'AUX' && tokens[head + 1]?.lemma === 'not' ? head + 2 : head + 1;
  const modal = MODALS.has(first.lemma) ? first.lemma : undefined;
  const form = verbForm(first);
  const marker = isFiller(tokens[start - 1]) ? tokens[start - 2] : tokens[start - 1];
  const infinitive = form === 'base' && !modal && (lower(marker) === 'to' || first.lemma === 'be');
  const end = Math.max(to, next);
  const negated = end - from > 1 && tokens.slice(from, end).some(negates);
  const finite = !infinitive && form !== 'gerund' && form !== 'participle';
  return { from, to, head, finite, negated, passive, past: !modal && form === 'past', modal };
}

/** Verb groups in order. In a question, "did" and its verb are two groups, around the subject. */
export function verbGroups(tokens: readonly Token[]): VerbGroup[] {
  const groups: VerbGroup[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token || !isVerb(token)) continue;
    const group = groupAt(tokens, index, token);
    groups.push(group);
    index = group.to - 1;
  }
  return groups;
}
