import type { Corpus, ParsedFact } from './corpus';
import { shortUrl } from './urls';
import { isVerb, lower } from '../language/grammar/word-classes';
import { titleOf, withoutQualifier } from './formats';
import { URL_PATTERN } from '../language/tagging/tokenise';
import { fold } from '../language/words';

const URLS = new RegExp(URL_PATTERN, 'gu');
const LONGEST_LEAD_IN = 200;

/** What the fact stands under, where it does not name that itself and needs it to be understood. */
function topicOf(fact: ParsedFact, corpus: Corpus): string | undefined {
  const source = corpus.sources[fact.span.source];
  const title = source && titleOf(source);
  const subject = fact.subjectPhrase && fact.tokens[fact.subjectPhrase.from];
  const opensSection = corpus.factById.get(`f${fact.index}`)?.section !== fact.section;
  const unresolved =
    opensSection &&
    fact.kind !== 'rule' &&
    fact.subjectEntity === undefined &&
    /^(?:it|this|they|these)$/.test(lower(subject));
  const fragment = fact.mood === 'instruction' || !fact.tokens.some(isVerb);
  const heading = fact.headings.at(-1);
  const owner = fact.form === 'field' ? corpus.entityById.get(fact.subjectEntity ?? '') : undefined;
  if (owner) return owner.name;
  const nearest = heading !== source?.name && (fragment || unresolved) ? heading : undefined;
  return title ?? nearest;
}

/** A fact as a small model should read it alone: with the names, date and lead-in that it lacks. */
export function inContext(fact: ParsedFact, corpus: Corpus): string {
  let text = fact.resolvedText;
  const { time } = fact;
  if (time?.scale === 'calendar' && !text.includes(time.label)) {
    const date = time.label.replace(/ \d{1,2}(?::\d\d| ?[ap]\.?m).*$/i, '');
    if (/\d{4}/.test(date) && !text.includes(date))
      text = `${date}${/^\d/.test(text) ? '' : ':'} ${text}`;
  }
  const leadIn = corpus.factById.get(fact.parent ?? '')?.resolvedText ?? '';
  const introduces = /[:：]$/.test(leadIn) && leadIn.length <= LONGEST_LEAD_IN;
  if (introduces && !text.startsWith(leadIn.slice(0, -1))) text = `${leadIn} ${text}`;
  const topic = topicOf(fact, corpus);
  const name = fold(withoutQualifier(topic ?? ''));
  if (topic && !fold(text).includes(name)) text = `${topic}: ${text}`;
  return text.replace(URLS, (url) => (url.length > 72 ? shortUrl(url) : url));
}

/** Several facts, in text order, as one passage for a model. */
export function asPassage(facts: readonly ParsedFact[], corpus: Corpus): string {
  return facts
    .toSorted((a, b) => a.index - b.index)
    .map((fact) => inContext(fact, corpus))
    .join(' ');
}
