// Cuts a sentence at "if", "unless", "only when" and their like.
import type { Word } from '../statement';
import { findVerb } from './find-verb';
import {
  formOf,
  IS,
  isCapital,
  isConjunction,
  isDeterminer,
  isNot,
  isPreposition,
  lengthOf,
  low,
  made,
  trimmed,
  verbOf,
} from './words';

export interface Section {
  /** `if` is enough for the main clause, `only` is needed for it, and `unless` suspends it. */
  role: 'main' | 'if' | 'only' | 'iff' | 'unless';
  words: Word[];
}

const IF = '(?:if|when|whenever|once|provided(?: that)?|providing|(?:as|so) long as|as soon as)';
const MARKERS = [
  ['iff', /^if and only if /],
  ['only', new RegExp(`^only (?:${IF}|after|while|where) `)],
  ['unless', /^(?:unless|until|except(?: (?:if|when|where|for))?|other than|excluding) /],
  ['if', new RegExp(`^(?:${IF}|on condition that) `)],
] as const;
const OPENS_MARKER =
  /^(?:if|only|unless|until|except|other|excluding|when|whenever|once|provid\w+|as|so|on)$/;
/** After these, "if" and "when" open a question or a concession. */
const NO_CONDITION = /^(?:ask|check|see|know|wonder|decide|sure|tell|even|as|clear|unclear)$/;

function markerAt(words: readonly Word[], at: number) {
  if (!OPENS_MARKER.test(low(words[at])) || NO_CONDITION.test(verbOf(words[at - 1])))
    return undefined;
  for (const [role, pattern] of MARKERS) {
    const length = lengthOf(pattern, words, at);
    if (length === 0) continue;
    // "Once a day", "until Friday" and "provided by" are followed by no clause.
    const ambiguous = /^(?:once|until|provid\w+|after)$/.test(low(words[at + length - 1]));
    const rest = words.slice(at + length);
    const doing = role === 'only' && formOf(rest[0]) === 'gerund';
    const clause = doing || (!isPreposition(rest[0]) && findVerb(rest) !== undefined);
    return ambiguous && !clause ? undefined : { role, length };
  }
  return undefined;
}

/** In the order written. Undefined if a condition leads and no main clause is found after it. */
export function sectionsOf(words: readonly Word[]): Section[] | undefined {
  const sections: Section[] = [{ role: 'main', words: [] }];
  for (let at = 0; at < words.length; at++) {
    const [marker, word] = [markerAt(words, at), words[at]];
    if (marker) {
      sections.push({ role: marker.role, words: [] });
      at += marker.length - 1;
    } else if (word) sections.at(-1)?.words.push(word);
  }
  const [main, second] = sections;
  if (main && second && findVerb(main.words) === undefined) {
    // The main clause follows the condition, or goes on after it: "Staff, unless new, may …".
    const interrupted = main.words.length > 0;
    const at = interrupted
      ? second.words.findIndex((word) => low(word) === ',')
      : mainAt(second.words);
    if (at < 1) return undefined;
    main.words = [...trimmed(main.words), ...trimmed(second.words.splice(at))];
    if (!interrupted) sections.splice(0, 2, second, main);
  }
  return withOnly(
    sections.flatMap(withRequirement).map(({ role, words }) => ({ role, words: tidy(words) })),
  );
}

/** "May not fly without a licence" as "may not fly unless it has a licence". */
function withRequirement(section: Section): Section[] {
  const { role, words } = section;
  const at = words.findLastIndex((word) => /^with(?:out)?$/.test(low(word)));
  const verb = role === 'main' && at > 0 ? findVerb(words) : undefined;
  if (verb === undefined || verb >= at) return [section];
  const [lead, rest] = [words.slice(0, at), words.slice(at + 1)];
  const only = lead.findIndex((word, index) => index >= verb && low(word) === 'only');
  const denied =
    (/^no/.test(low(words[0])) && !isCapital(words[0])) || lead.slice(verb).some(isNot);
  if (low(words[at]) === 'with' ? only < 0 : !denied) return [section];
  const doing = formOf(rest[0]) === 'gerund' && (isDeterminer(rest[1]) || low(rest[0]) === 'being');
  return [
    { role, words: lead.filter((_, index) => index !== only) },
    { role: only < 0 ? 'unless' : 'only', words: [made('it'), doing ? IS : made('has'), ...rest] },
  ];
}

function tidy(words: readonly Word[]): Word[] {
  const inner = trimmed(words);
  const from = low(inner[0]) === 'then' ? 1 : 0;
  return trimmed(inner.slice(from, isConjunction(inner.at(-1)) ? -1 : undefined));
}

function mainAt(words: readonly Word[]): number {
  const then = words.findIndex((word, at) => low(word) === 'then' && low(words[at - 1]) !== 'and');
  if (then > 0) return then;
  const opensClause = (at: number) =>
    !isConjunction(words[at]) && findVerb(words.slice(at)) !== undefined;
  const comma = words.findLastIndex((word, at) => low(word) === ',' && opensClause(at + 1));
  if (comma > 0) return comma;
  return words.findLastIndex(
    (word, at) => /^(?:it|they|we|you|the)$/.test(low(word)) && opensClause(at),
  );
}

/** "May only merge if …" means "may merge only if …". */
function withOnly(sections: Section[]): Section[] {
  const [main, condition] = sections;
  const at = main?.words.findIndex((word) => low(word) === 'only') ?? -1;
  if (main?.role !== 'main' || condition?.role !== 'if' || at < 1) return sections;
  main.words.splice(at, 1);
  condition.role = 'only';
  return sections;
}

/** "To vote, a member must be 18" as "a member may vote only if it is 18". */
export function purposeOf(words: readonly Word[]): Section[] | undefined {
  const lead = lengthOf(/^(?:in order )?to /, words);
  const comma = words.findIndex((word) => low(word) === ',');
  const clause = words.slice(comma + 1);
  const verb = lead > 0 && comma > lead ? findVerb(clause) : undefined;
  if (verb === undefined) return undefined;
  const duty = lengthOf(/^(?:must|(?:needs?|has|have) to) /, clause, verb);
  const needs = verbOf(clause[verb]) === 'need';
  if (duty === 0 && !needs) return undefined;
  const required = duty > 0 ? clause.slice(verb + duty) : [made('has'), ...clause.slice(verb + 1)];
  return [
    { role: 'main', words: [...clause.slice(0, verb), made('may'), ...words.slice(lead, comma)] },
    { role: 'only', words: [made('it'), ...required] },
  ];
}
