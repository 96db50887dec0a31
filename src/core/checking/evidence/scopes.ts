// How far a "not", a "may" or an "if" reaches in its sentence.
import type { Token } from '../../language/token';
import type { VerbGroup } from '../../language/grammar';
import { lower, wordSet } from '../../language/grammar/word-classes';

export interface Scope {
  /** Tokens of one clause share this number. */
  clause: number;
  /** The word that denies it. */
  negation?: string;
  /** The word that makes it less than certain. */
  hedge?: string;
  /** The word that makes it a condition. */
  condition?: string;
  /** It is itself such a word. */
  operator?: boolean;
}

const DENIALS = wordSet(`not never no none nothing nobody nowhere neither nor without lack unable`);
const HEDGES = wordSet(`may might could should would ought possibly perhaps maybe probably likely
  unlikely potentially allegedly reportedly supposedly apparently presumably`);
/** Hedges when "to" follows: "plans to", "is expected to". */
const INTENTIONS = wordSet(`plan hope intend want aim expect propose seem appear consider believe
  think suspect allege rumour rumor try attempt promise threaten wish suppose schedule`);
const CONDITIONS = wordSet('if unless whether');
const TURNS = wordSet(`; but while whereas although though however because since so yet which
  when where until before after if unless`);

function denies(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at], lower(tokens[at + 1])];
  if (!token) return false;
  if (/^(?:only|just|doubt)$/.test(next) || token.text === 'No.') return false;
  if (token.lemma === 'fail' || token.lemma === 'refuse') return next === 'to';
  if (/^(?:false|untrue|myth)$/.test(token.lemma)) return next === 'that';
  if (token.lemma === 'instead' || token.lemma === 'rather')
    return next === 'of' || next === 'than';
  return DENIALS.has(token.lemma) || DENIALS.has(lower(token)) || token.text === "n't";
}

function hedges(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || token.pos === 'PROPN') return false;
  // "Could not" reports a failure, not a possibility.
  if (token.lemma === 'could' && denies(tokens, at + 1)) return false;
  return (
    HEDGES.has(lower(token)) || (INTENTIONS.has(token.lemma) && lower(tokens[at + 1]) === 'to')
  );
}

/** A scope runs from its word to the end of the clause, through any list: "no tea, milk or rum". */
export function markScopes(tokens: readonly Token[], verbs: readonly VerbGroup[]): Scope[] {
  const finite = new Set(verbs.filter((verb) => verb.finite).map(({ from }) => from));
  const starts = clauseStarts(tokens, finite);
  let scope: Scope = { clause: 0 };
  return tokens.map((token, at) => {
    // "Does not sell tea or serve lunch" denies both.
    const negation = lower(token) === 'or' ? scope.negation : undefined;
    if (starts.has(at)) scope = { clause: scope.clause + 1, negation };
    const word = token.text === "n't" ? 'not' : lower(token);
    if (denies(tokens, at)) scope = { ...scope, negation: word };
    else if (hedges(tokens, at)) scope = { ...scope, hedge: word };
    else if (CONDITIONS.has(word)) scope = { ...scope, condition: word };
    else return scope;
    return { ...scope, operator: true };
  });
}

/** A second finite verb opens a clause, which starts at the comma or "and" before it. */
function clauseStarts(tokens: readonly Token[], finite: ReadonlySet<number>): Set<number> {
  const starts = new Set<number>();
  let hasVerb = false;
  let joint: number | undefined;
  tokens.forEach((token, at) => {
    if (TURNS.has(lower(token)) || /^[.!?]$/.test(token.text)) {
      starts.add(at);
      [hasVerb, joint] = [false, undefined];
    } else if (finite.has(at)) {
      if (hasVerb && joint !== undefined) starts.add(joint);
      [hasVerb, joint] = [true, undefined];
    } else if (/^(?:[,:(]|and|or|who|then)$/.test(lower(token))) joint = at;
  });
  return starts;
}
