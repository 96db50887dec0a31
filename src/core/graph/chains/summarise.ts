// A summary only leaves words out, so it cannot say what its facts do not.
import type { Chain } from '../../record/record';
import type { Corpus, ParsedFact } from '../../document/corpus';

const MOST_FACTS = 8;
/** Past this share of the chain's length, facts that only mention the subject are left out. */
const SHORT_ENOUGH = 0.7;
const MOST_JOINED = 4;
/** Stands where facts were left out. */
const GAP = '…';

/** An aside with one of these words changes what its sentence claims, so it stays. */
const QUALIFIER =
  /n't\b|\b(?:not|no|never|nor|only|if|unless|except|until|but|though|although|may|might|could|would|perhaps|maybe|possibly|probably|likely|alleged\w*|reported\w*|suppos\w+|apparent\w*|according|claim\w*|said|says|false\w*|wrong\w*|untrue|un(?:confirmed|verified|proven)|disput\w+|den(?:y|ies|ied))\b/i;
const TIME = /\d:\d\d|\b\d{4}\b(?<![#/]\d{4})/;
const BRACKETED = /\s\([^()]*\)/g;
const TRAILING_ASIDE =
  /, (?:which|who|whose|where|such as|especially|(?:\w+ly )?(?!during|\w*thing)[a-z]{3,}ing) [^,;:]*$/;
const POINTS_BACK = /^(?:(?:This|That|These|Those|It|They|He|She)\b|As a result|Therefore|Because)/;
const LEADING_LINK = /^(?:However|Moreover|Furthermore|Also|Additionally|And|But|So),? /;

interface Sentence {
  /** Present when the predicates can share it. */
  subject?: string;
  parts: string[];
}

/** The chain in fewer words: asides go, and what the subject does is told in one breath. */
export function summariseChain(chain: Chain, corpus: Corpus): string {
  const facts = chain.facts
    .flatMap((id) => corpus.factById.get(id) ?? [])
    .filter(({ kind, mood }) => kind === 'fact' && mood !== 'question');
  const acting = facts.filter(({ subjectEntity }) => subjectEntity === chain.entity);
  const length = facts.reduce((sum, { text }) => sum + text.length, 0);

  const tell = (told: ParsedFact[]) => narrate(told, chain.entity);
  let summary = facts.length <= MOST_FACTS ? tell(facts) : undefined;
  if (summary === undefined || summary.length > length * SHORT_ENOUGH) {
    const core = acting.length > 0 ? acting : facts;
    // How a chain begins and where it ends up matter most.
    const half = MOST_FACTS / 2;
    summary =
      core.length <= MOST_FACTS
        ? tell(core)
        : `${tell(core.slice(0, half))} ${GAP} ${tell(core.slice(-half))}`;
  }
  return summary;
}

function narrate(facts: readonly ParsedFact[], entity: string | null): string {
  const sentences: Sentence[] = [];
  for (const [at, fact] of facts.entries()) {
    // Without a gap, "This led to" would seem to mean the summary's last sentence.
    const adrift =
      at > 0 && facts[at - 1]?.index !== fact.index - 1 && POINTS_BACK.test(fact.resolvedText);
    const text = `${adrift ? `${GAP} ` : ''}${withTime(shorten(fact), fact)}`;
    const subject = fact.subjectEntity === entity && !adrift ? plainSubject(fact, text) : undefined;
    const part = subject === undefined ? text : text.slice(subject.length + 1);
    const last = sentences.at(-1);
    if (subject !== undefined && last?.subject === subject && last.parts.length < MOST_JOINED) {
      if (last.parts.at(-1) !== part) last.parts.push(part);
    } else sentences.push({ subject, parts: [part] });
  }
  return sentences.map(wordSentence).join(' ');
}

function wordSentence({ subject, parts }: Sentence): string {
  const separator = parts.some((part) => /,| and | or /.test(part)) ? '; ' : ', ';
  const list = parts.map((part, at) => (at > 0 && at === parts.length - 1 ? `and ${part}` : part));
  const text = `${subject === undefined ? '' : `${subject} `}${list.join(separator)}`;
  const sentence = text.replace(
    /^(?:the|an?) /,
    (word) => word.charAt(0).toUpperCase() + word.slice(1),
  );
  return /[.!?。！？]["')]?$/.test(sentence) ? sentence : `${sentence}.`;
}

function shorten(fact: ParsedFact): string {
  const dropped = (aside: string) => (QUALIFIER.test(aside) || TIME.test(aside) ? aside : '');
  const short = fact.resolvedText.replace(/[.:;,]$/, '').replace(LEADING_LINK, '');
  const plain = short.replace(BRACKETED, dropped);
  return endsInAside(fact) ? plain.replace(TRAILING_ASIDE, dropped) : plain;
}

/** The main clause is over by the last comma, and what follows is no further item of a list. */
function endsInAside({ tokens, subjectPhrase }: ParsedFact): boolean {
  const comma = tokens.findLastIndex(({ text }) => text === ',');
  const main = tokens.slice(subjectPhrase?.to ?? comma, comma);
  const next = tokens[comma + 1];
  const closesClause =
    main.some(({ pos }) => pos === 'VERB' || pos === 'AUX') && main[0]?.text !== ',';
  return closesClause && next?.pos !== 'NOUN' && next?.pos !== 'ADJ';
}

/** Adds what a heading says of the time, such as the day of a timeline's entry. */
function withTime(text: string, { time }: ParsedFact): string {
  if (time?.scale !== 'calendar') return text;
  const [day = time.label] = time.label.split(' ');
  return /\b\d{4}\b(?<![#/]\d{4})/.test(text) ? text : `${text} (${day})`;
}

/** The words before the verb, when they are the subject alone and one plain clause follows. */
function plainSubject(fact: ParsedFact, text: string): string | undefined {
  const { subjectPhrase, tokens, mood } = fact;
  if (subjectPhrase?.from !== 0 || mood !== 'assertion') return undefined;
  const [verb, ...rest] = tokens.slice(subjectPhrase.to);
  if (verb?.pos !== 'VERB' && verb?.pos !== 'AUX') return undefined;
  // After a second clause, a further predicate would seem to belong to that clause's subject.
  const second = rest.findIndex(({ pos }) => pos === 'NOUN' || pos === 'PROPN' || pos === 'PRON');
  if (second >= 0 && rest.slice(second).some(({ pos }) => pos === 'AUX' || pos === 'VERB')) {
    return undefined;
  }
  const at = text.indexOf(` ${verb.text} `);
  return at > 0 ? text.slice(0, at).replace(/^the /, 'The ') : undefined;
}
