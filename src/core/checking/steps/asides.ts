// What makes no claim. A sentence is an aside only if every word of it is accounted for.
import { contentWords, stemsOf } from '../../language/words';
import { wordingOf, type Term, type Wording } from '../../language/terms';
import { THE_TEXT } from './framing';

/** Words about the conversation itself. */
const isTalkWord =
  stemsOf(`hello hi hey thanks thank welcome please sorry apologise apologize sure certainly
    course okay ok alright hmm wait happy glad good great luck enjoy hope help helpful assist
    assistance feel free let know ask question answer respond response reply request user need want
    try think reason consider look check double verify see find figure work break down start begin
    go step careful carefully read review understand determine decide calculate compute solve
    explain explanation summary summarise summarize overview outline brief briefly short concise
    objective detail detailed further additional else anything something information data text
    passage document source article context base provide follow below above main key point list
    word sentence format structure json unable able possible accurate conclusion analysis
    introduction background result finding first next final method tip write follows happen necessary relevant guidance matter impossible`);

const SPEAKS = /\b(?:i|me|my|let's|please|thanks?|hello|hi|hope|here|unable to|the text)\b/i;
const PLANS =
  /^(?:to (?:answer|find|determine|solve)\b[^,]*, )?(?:let(?: me|'s| us)|(?:i|we)(?:'ll| will| need to| should| have to| must| want to)|the (?:user|question) (?:is asking|asks|wants)|(?:i am|i'm) (?:asked|unable to)|i (?:cannot|can't)|the question is|question:)/i;
const WONDERS = /^(?:whether|if|what|which|who|when|where|why|how)$/;
const ASSERTS = /\b(?:because|since|but|although|given|that)\b/i;

const REFUSES =
  /^(?:(?:(?:i'm |i am )?sorry|unfortunately|i apologi[sz]e|apologies),? (?:but )?)?(?:i|we)(?: (?:can|could|do|did)(?: ?not|n't|'t)|(?:'m| am| was) (?:unable|not able) to) (?:find|see|know|answer|say|tell|determine|confirm|provide|locate|have (?:\w+ ){0,2}(?:information|details|context))\b/i;
const GOES_ON = /\b(?:but|because|since|although|though|however|which)\b|, and |[;:]/i;
const COURTESY =
  /!$|\b(?:i|me|my|thanks?|sorry|apologies|welcome|hope|wishing|luck|regards|glad|happy|hi|hello|feel free|take care)\b|^have an? /i;

export const ONLY_TALK = 'It speaks to the reader and makes no claim.';

/** Only a judge can tell "Have a good trip!" from "Happily, the trip is free!". */
export const mayBeTalk = ({ text, terms, quantities }: Wording): boolean =>
  quantities.length === 0 && (COURTESY.test(text) || terms.every(({ stem }) => isTalkWord(stem)));

const SILENT = new RegExp(
  [
    `^${THE_TEXT} (?:does|do|did)(?: not|n't) (?:\\w+ly )?(?:say|state|mention|specify|indicate|tell)`,
    `^(?!.{0,20}(?:policy|rule|report))${THE_TEXT} (?:does|do|did)(?: not|n't) (?:\\w+ly )?(?:provide|give|contain|include|offer)`,
    `^${THE_TEXT} (?:says?|gives?|provides?|contains?) (?:nothing|no)\\b`,
    "\\b(?:cannot|can not|can't) be (?:determined|answered)\\b",
    '^there is no (?:\\w+ )?(?:information|mention)\\b',
    "^no (?:\\w+ )?information\\b|\\b(?:is|are)(?: not|n't) (?:\\w+ly )?(?:mentioned|specified|stated)\\b",
  ].join('|'),
  'i',
);

/** "The text does not say when": a claim about an absence, which no fact can bear out. */
export const claimsSilence = (text: string): boolean => SILENT.test(text);

export interface Setting {
  heading: boolean;
  /** The question's content words. */
  asked: ReadonlySet<string>;
  inSource: (term: Term) => boolean;
}

/** Asking or explaining why something happened says that it did. */
const PRESUPPOSES =
  /^(?:why|how|when) (?:did|was|were|has|had)(?:n't)? |^is(?:n't)? it (?:odd|strange|surprising|\w+ing) that |\b(?:explain|describe|show|tell)(?: you)? (?:how|why) /i;

/** The words that a question or a plan takes for granted, and neither the text nor the user gave. */
export function presupposed(text: string, { asked, inSource }: Setting): string[] {
  const cue = PRESUPPOSES.exec(text);
  if (!cue) return [];
  const { terms, tokens } = wordingOf(text);
  const taken = terms.filter(
    (term) =>
      (tokens[term.at]?.start ?? 0) >= cue.index + cue[0].length &&
      !isTalkWord(term.stem) &&
      !asked.has(term.stem) &&
      !inSource(term),
  );
  // One new word may be a paraphrase, unless it is a name or a number.
  const invents = taken.length > 1 || taken.some(({ kind }) => /name|quantity/.test(kind));
  return invents ? taken.map(({ word }) => word) : [];
}

/** In title case the tagger sees only names: "Ada Closed The Port". */
const TITLE_CLAUSE =
  /\w (?:\p{Lu}\p{Ll}{2,}ed (?:[Tt]he|[Aa]n?|All|Its|Their)|Was|Were|Has|Had) \w/u;

/** The reason why a sentence, without its framing, makes no claim; undefined if it may make one. */
export function asideReason(text: string, setting: Setting): string | undefined {
  if (contentWords(text).length === 0 && !/\b(?:not?|is|was|does|did)\b/i.test(text)) {
    return 'It makes no claim.';
  }
  if (/[?？]["')]?$/.test(text)) return 'It asks a question.';
  const { terms, tokens } = wordingOf(text);
  const isTalk = ({ stem, quantity }: Term) =>
    isTalkWord(quantity?.kind === 'amount' ? (contentWords(quantity.counts ?? '')[0] ?? '') : stem);
  const topics = terms.filter((term) => !isTalk(term));
  const news = topics.filter(({ word }) =>
    contentWords(word).some((stem) => !setting.asked.has(stem)),
  );

  if (topics.length === 0 && (SPEAKS.test(text) || /^\w+(?: \w+)?!$/.test(text))) return ONLY_TALK;
  if (REFUSES.test(text) && !GOES_ON.test(text.replace(REFUSES, '')))
    return 'It declines to answer.';
  // "We need to find out when …" asks something, and "We need to cancel when …" does not.
  const asking = tokens.find(({ lower }) => WONDERS.test(lower));
  const wonders = asking && !/[;:]/.test(text) && news.every(({ start }) => start > asking.start);
  if (PLANS.test(text) && !ASSERTS.test(text) && (news.length === 0 || wonders)) {
    return 'It restates the question or plans the answer.';
  }
  const leadsIn = /[:：]$/.test(text) || /^here(?:'s| is| are)\b/i.test(text);
  if (!setting.heading && !leadsIn) return undefined;
  if (setting.heading && /^\p{L}+$/u.test(text)) return 'It is a heading.';

  const verbs = new Set(tokens.flatMap(({ pos }, at) => (pos === 'VERB' ? [at] : [])));
  const asks = /\b(?:how|what|why|follow\w*|here|steps?|to)\b/i.test(text);
  const predicates = (asks ? news : topics).some(
    ({ at, quantity }) => quantity?.kind === 'amount' || verbs.has(at),
  );
  // "The disk was full:" says something, and "The causes are:" leaves it to the list.
  const copula = tokens.findLastIndex(
    ({ pos }, at) =>
      pos === 'AUX' && !/^(?:here|these|below|following)$/.test(tokens[at - 1]?.lower ?? ''),
  );
  const describes = copula >= 0 && (asks ? news : topics).some(({ at }) => at > copula);
  if (predicates || describes || (!asks && TITLE_CLAUSE.test(text))) return undefined;

  const isLabel =
    topics.length <= 3 && !/: ./.test(text) && topics.every(({ quantity }) => !quantity);
  if (!isLabel && !news.every((term) => setting.inSource(term))) return undefined;
  return setting.heading ? 'It is a heading.' : 'It introduces what follows.';
}
