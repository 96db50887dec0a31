// A question that compares two things, taken apart into a question about each.
import type { Token } from '../token';
import { isNoun, isVerb, lower } from '../grammar/word-classes';
import { tag } from '../tagger';
import { optionsOf, sharedTrait } from './form';

/** A question about one side. It takes two hops when it goes by way of "the owner of" that side. */
export interface Part {
  text: string;
  hops: 1 | 2;
}

export interface Comparison {
  options: [string, string];
  /** What to ask about each option. Absent where the options are events, to be found in the text. */
  parts?: Part[];
  by: 'time' | 'amount';
  wants: 'least' | 'most';
}

const EARLIER = /\b(?:first|earl(?:y|ier|iest)|old(?:er|est)|sooner)\b/i;
const LATER = /\b(?:last|lat(?:er|est)|recent(?:ly)?|young(?:er|est)|new(?:er|est))\b/i;
const AGE = /\b(?:old|young|new)(?:er|est)\b/i;
const AMOUNT = /\b(more|most|fewer|fewest|less) ([a-z]+(?: [a-z]+)?)$/i;
const EMPTY_VERBS = new Set(['be', 'have', 'do', 'happen', 'occur']);

/** "Whose owner" and "has the owner" ask about the owner of each option, not the option itself. */
function roleIn(tokens: readonly Token[]): string | undefined {
  const at = tokens.findIndex(
    (token, i) =>
      isNoun(token) &&
      i > 1 &&
      (['whose', "'s"].includes(lower(tokens[i - 1])) ||
        (['have', 'with'].includes(tokens[i - 2]?.lemma ?? '') && tokens[i - 1]?.pos === 'DET')),
  );
  return tokens[at]?.lemma;
}

function partsOf(
  sides: readonly string[],
  role: string | undefined,
  ask: (subject: string) => string,
): Part[] {
  return sides.map((side) =>
    role ? { text: ask(`the ${role} of ${side}`), hops: 2 } : { text: ask(side), hops: 1 },
  );
}

function whenAbout(
  stem: string,
  tokens: readonly Token[],
): ((subject: string) => string) | undefined {
  if (AGE.test(stem)) {
    const living = /^who\b|\byoung/i.test(stem) || roleIn(tokens);
    return (subject) => `When was ${subject} ${living ? 'born' : 'created'}?`;
  }
  const at = tokens.findLastIndex((token) => isVerb(token) && !EMPTY_VERBS.has(token.lemma));
  const [verb, next] = tokens.slice(at);
  if (at < 0 || !verb) return undefined;
  const particle = next?.pos === 'ADP' && next.lemma !== 'in' ? ` ${next.text}` : '';
  if (verb.lemma === 'come' && !particle) return undefined;
  const passive = lower(verb) === 'born' || tokens.slice(0, at).some(({ lemma }) => lemma === 'be');
  return (subject) =>
    passive
      ? `When was ${subject} ${verb.text}${particle}?`
      : `When did ${subject} ${verb.lemma}${particle}?`;
}

export function comparisonIn(question: string): Comparison | undefined {
  const { stem, options } = optionsOf(question) ?? {};
  if (!stem || !options) return undefined;
  const tokens = tag(stem);
  const role = roleIn(tokens);
  const each = (ask: (subject: string) => string) => partsOf(options, role, ask);

  if (EARLIER.test(stem) !== LATER.test(stem)) {
    const ask = whenAbout(stem, tokens);
    return {
      options,
      parts: ask && each(ask),
      by: 'time',
      wants: EARLIER.test(stem) ? 'least' : 'most',
    };
  }
  const [, more, things] = AMOUNT.exec(stem) ?? [];
  if (!more || !isNoun(tokens.at(-1))) return undefined;
  const parts = each((subject) => `How many ${things} does ${subject} have?`);
  return { options, parts, by: 'amount', wants: /^m/i.test(more) ? 'most' : 'least' };
}

const LINK = String.raw`(?:have|has|had|share|from|of|in|born|known|[a-z]+ed)\b(?: \w+){0,5}`;
const PAIR = new RegExp(
  String.raw`^\w+ (?:both (?:[a-z]+s[,:]? )?)?(?<first>.+?),? and (?<second>.+?),? (?:both )?(?<link>${LINK}) the same\b`,
);
const ONE_AS_OTHER = new RegExp(
  String.raw`^\w+ (?<first>.+?) (?<link>${LINK}) the same .+? as (?<second>.+?)\W*$`,
);

/** "Are A and B from the same town?" as a question about the town of each. */
export function samenessIn(question: string): Part[] | undefined {
  const trait = sharedTrait(question);
  if (!trait) return undefined;
  const { first, second, link } =
    (PAIR.exec(question.trim()) ?? ONE_AS_OTHER.exec(question.trim()))?.groups ?? {};
  if (!first || !second || !link) return undefined;
  const role = tag(`They ${link}`).find(isNoun)?.lemma;
  return partsOf([first, second], role, (subject) => `What is the ${trait} of ${subject}?`);
}
