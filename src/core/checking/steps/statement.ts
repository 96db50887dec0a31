// A question and its answer as one claim: "Who found it?" and "Ada" give "Ada found it."
import type { Token } from '../../text/corpus';
import { nounPhrases } from '../../text/grammar';
import { isVerb, lower, MODALS, QUESTION_WORDS, verbForm } from '../../text/grammar/word-classes';
import { tag } from '../../text/tagger';

export interface Statement {
  text: string;
  /** Why a small reader's word for it is not enough. */
  caution?: string;
}

const YES = /^(?:yes|true)$/i;
const NO = /^(?:no|false)$/i;
const TIME_OR_PLACE =
  /^(?:in|on|at|from|by|during|after|before|since|between|near|to|under|inside|when|while)\b/i;
const CAUSE = /^(?:because|due to|since|to|so that|as)\b/i;
const CHOICE = /^(.*?)[,:] (?:the )?(.+?),? or (.+)$/i;

export const isPolar = (answer: string): boolean => YES.test(answer) || NO.test(answer);

const isHelper = (token: Token | undefined) =>
  token !== undefined && (MODALS.has(token.lemma) || /^(?:be|do|have)$/.test(token.lemma));

export function statementOf(question: string, answer: string): Statement {
  const sentences = question.trim().split(/(?<=[\p{Ll}\d)]{2}[.?!])\s+(?=\p{Lu})/u);
  const asked = (sentences.findLast((sentence) => sentence.endsWith('?')) ?? sentences.at(-1) ?? '')
    .replace(/[\s?.]+$/, '')
    .replace(/\s+/g, ' ');
  const reply = answer.trim().replace(/[.!]$/, '');
  const statement = isPolar(reply)
    ? { text: polar(asked, NO.test(reply)) }
    : (chosen(asked, reply) ?? { text: filled(asked, reply) });
  if (statement.text !== undefined) return { ...statement, text: `${statement.text}.` };
  return {
    text: `The answer to "${asked}?" is ${reply}.`,
    caution: 'The question could not be turned into a statement to check.',
  };
}

/** Words from `from` up to `to`, as they were written. */
const slice = (text: string, tokens: readonly Token[], from: number, to = tokens.length) =>
  from < to ? text.slice(tokens[from]?.start, tokens[to - 1]?.end) : '';
const join = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

/** Where the subject after an inverted helper verb ends. */
function subjectEnd(tokens: readonly Token[], helper: number): number | undefined {
  const from = helper + 1;
  if (tokens[from]?.pos === 'PRON' && !nounPhrases(tokens.slice(from, from + 2))[0]?.head)
    return from + 1;
  if (lower(tokens[from]) === 'there') return from + 1;
  const lemma = tokens[helper]?.lemma;
  const needsBase = lemma !== 'be' && lemma !== 'have';
  let relative = false;
  for (let at = from + 1; at < tokens.length; at++) {
    const token = tokens[at];
    if (/^(?:that|who|which|whose)$/.test(lower(token))) relative = true;
    if (!token || !isVerb(token) || lower(tokens[at - 1]) === 'to') continue;
    if (relative) relative = token.pos === 'AUX' && isVerb(tokens[at + 1]);
    else if (needsBase === (verbForm(token) === 'base'))
      return tokens[at - 1]?.pos === 'ADV' ? at - 1 : at;
  }
  const phrases = nounPhrases(tokens).filter((phrase) => phrase.from >= from);
  let [subject] = phrases;
  if (subject?.from !== from) return undefined;
  for (const next of phrases.slice(1)) {
    if (next.from === subject.to + 1 && /^(?:of|and)$/.test(lower(tokens[subject.to])))
      subject = next;
  }
  // With no verb in sight, the tagger took it for the phrase's last noun: "did the chain cost".
  return needsBase && subject.to - from > 1 ? subject.to - 1 : subject.to;
}

function uninvert(
  text: string,
  tokens: readonly Token[],
  helper: number,
  not = '',
): string | undefined {
  const start = tokens[helper + 1]?.lemma === 'not' ? helper + 1 : helper;
  const end = subjectEnd(tokens.toSpliced(helper + 1, start - helper), helper);
  if (end === undefined) return undefined;
  const split = end + start - helper;
  const verb = lower(tokens[helper]).replace(/^ca$/, 'can').replace(/^wo$/, 'will');
  return join(slice(text, tokens, start + 1, split), verb, not, slice(text, tokens, split));
}

function polar(asked: string, denied: boolean): string | undefined {
  const tokens = tag(asked);
  const helper = tokens.findIndex(
    (token, at) => isHelper(token) && (at === 0 || /^[,:]$/.test(lower(tokens[at - 1]))),
  );
  if (helper < 0) {
    const wh = tokens.some((token, at) => at === 0 && QUESTION_WORDS.has(lower(token)));
    return wh ? undefined : join(denied ? 'It is not true that' : '', asked);
  }
  const clause = uninvert(asked, tokens, helper, denied ? 'not' : '');
  return clause && join(slice(asked, tokens, 0, helper), clause);
}

/** "Which came first, A or B?" compares two things, and a reader takes either for true. */
function chosen(asked: string, reply: string): Statement | undefined {
  const [, stem, one, other] = CHOICE.exec(asked) ?? [];
  if (!stem || !one || !other || !/\b(?:which|who|what)\b/i.test(stem)) return undefined;
  const words = (text: string) => new Set(tag(text).map(({ lemma }) => lemma));
  const shared = (option: string) =>
    [...words(option)].filter((word) => words(reply).has(word)).length / words(option).size;
  const [picked, rest] = shared(one) >= shared(other) ? [one, other] : [other, one];
  const caution = 'It compares two things, and the text does not make the comparison.';
  const order = /\b(?:(first|earlier)|last|later)\b/i.exec(stem);
  const event = /\b(?:happen|c[ao]me|occur|do\b)/i.test(stem);
  const text =
    order && event
      ? join(shared(picked) > 0 ? picked : reply, 'happened', order[1] ? 'before' : 'after', rest)
      : filled(stem, reply);
  return text === undefined ? undefined : { text, caution };
}

function filled(asked: string, reply: string): string | undefined {
  const tokens = tag(asked);
  const opens = (at: number) =>
    at === 0 ||
    tokens[at - 1]?.pos === 'ADP' ||
    /^(?:,|roughly|about)$/.test(lower(tokens[at - 1]));
  const whs = tokens.flatMap((token, at) => (QUESTION_WORDS.has(lower(token)) ? [at] : []));
  const wh =
    whs[0] !== undefined && whs[0] <= 1 && opens(whs[0])
      ? whs[0]
      : whs.findLast(
          (at) =>
            /^(?:what|which|how)$/.test(lower(tokens[at])) || at === tokens.length - 1 || opens(at),
        );
  if (wh === undefined) return undefined;
  const word = lower(tokens[wh]);
  let end = wh + 1;
  if (word === 'how' && !isVerb(tokens[end])) end++;
  if (/^(?:what|which|whose|how)$/.test(word)) {
    while (
      end < tokens.length &&
      !isVerb(tokens[end]) &&
      (tokens[end]?.pos !== 'ADP' || lower(tokens[end]) === 'of')
    )
      end++;
  }
  const filler = fillerFor(word, slice(asked, tokens, wh + 1, end), reply);
  const fronted = wh <= 1 || lower(tokens[wh - 1]) === ',';
  const helper = tokens[end];
  const next = tokens.slice(end + 1).find(({ pos, lemma }) => pos !== 'ADV' && lemma !== 'not');
  const inverted =
    fronted && isHelper(helper) && next !== undefined && !isVerb(next) && next.pos !== 'ADP';
  const isIdentity =
    helper?.lemma === 'be' &&
    /^(?:who|what|which)$/.test(word) &&
    tokens[wh - 1]?.pos !== 'ADP' &&
    tokens.at(-1)?.pos !== 'ADP' &&
    tokens.at(-1)?.pos !== 'VERB';
  const lead = slice(asked, tokens, 0, wh);
  if (!inverted || isIdentity) return join(lead, filler, slice(asked, tokens, end));

  const clause = uninvert(asked, tokens, end);
  if (clause === undefined) return undefined;
  if (tokens[wh - 1]?.pos === 'ADP') return join(clause, lead.toLowerCase(), filler);
  const opening = lead.endsWith(',') ? lead : '';
  const isObject =
    /^(?:who|whom|what|which)$/.test(word) || /^(?:many|much)$/.test(lower(tokens[wh + 1]));
  return join(
    opening,
    isObject && helper?.lemma !== 'be'
      ? afterVerb(clause, tokens, end, filler, asked)
      : join(clause, filler),
  );
}

/** An object goes straight after its verb, unless a preposition waits for it at the end. */
function afterVerb(
  clause: string,
  tokens: readonly Token[],
  helper: number,
  filler: string,
  asked: string,
): string {
  let verb = subjectEnd(tokens, helper) ?? tokens.length;
  while (tokens[verb]?.pos === 'ADV' || (tokens[verb]?.pos === 'AUX' && isVerb(tokens[verb + 1])))
    verb++;
  const rest = slice(asked, tokens, verb + 1);
  const stranded = tokens.at(-1)?.pos === 'ADP' || lower(tokens.at(-1)) === 'to';
  if (stranded || tokens[verb + 1]?.pos !== 'ADP') return join(clause, filler);
  return join(clause.slice(0, clause.length - rest.length).trimEnd(), filler, rest);
}

function fillerFor(word: string, noun: string, reply: string): string {
  if (word === 'why')
    return CAUSE.test(reply) ? reply : `because ${tag(reply).some(isVerb) ? '' : 'of '}${reply}`;
  if (word === 'when' || word === 'where') return TIME_OR_PLACE.test(reply) ? reply : `in ${reply}`;
  if (word === 'whose') return `${reply.replace(/'s$/, '')}'s ${noun}`;
  const counted = /^many (.+)/i.exec(noun)?.[1];
  return word === 'how' &&
    counted &&
    !/ \p{L}{3}/u.test(reply.replace(/^about | (?:million|billion)/g, ''))
    ? `${reply} ${counted}`
    : reply;
}
