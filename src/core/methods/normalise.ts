// Answers that mean the same must meet in the vote, and answers that do not must stay apart.
import { holdsPhrase, plainWords } from '../graph/paths/names';
import type { Reading } from '../ports/answerer';
import type { Question } from '../ports/scope';
import { readQuantity } from './quantity';

type Normalised = Pick<Reading, 'text' | 'choice'>;

const LEAD_IN = /^(?:(?:so|therefore),? )?(?:the )?(?:final |correct )?answer(?: is\b:?|:) ?/i;
const WRAPPED = /^(?:\*\*(.+)\*\*|`([^`]+)`|"([^"]+)"|“([^”]+)”|\$?\\boxed\{(.+)\}\$?)\.?$/;
const LABEL = /^(?:(?:option|choice) )?[([]?([a-z]{1,2})(?:[)\].:](?: |$)|$| [-–] )/i;
const YES_OR_NO = /^(?:(yes|true)|no|false)(?:$|[,;:!]|\.(?! ?\d)| [-–—] )/i;
const OPEN_QUESTION = /^(?:\w+ )?(?:who|whom|whose|what|which|when|where|why|how)\b/i;
const NEGATION = /\b(?:not|no|never|neither|except)\b|n['’]t\b/i;
const DECLINE = new RegExp(
  '^(?:unknown|unanswerable|not (?:stated|said|mentioned|specified|given|known)(?: in the \\w+)?|' +
    '(?:not enough|insufficient) information|i (?:do not|don t) know|' +
    '(?:it |this )?(?:cannot|can t) be (?:determined|answered)(?: from the .*)?|' +
    'the (?:text|document|passage|context) (?:does not|doesn t) (?:say|state|mention|specify).*)$',
);

/** A, B, … Z, AA, AB, … */
export function choiceLabel(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : choiceLabel(Math.floor(index / 26) - 1) + letter;
}

/** A model's answer as the record gives it: a choice, "yes" or "no", null, or its bare words. */
export function normaliseAnswer(
  answer: string | null,
  question: Question,
  mayDecline = true,
): Normalised {
  if (answer === null) return { text: null };
  const text = strip(answer);
  const choices = question.choices ?? [];
  const choice = findChoice(text, choices);
  if (choice !== undefined) return { text: choices[choice] ?? text, choice };
  if (text === '' || (mayDecline && DECLINE.test(plainWords(text)))) return { text: null };
  return { text: (OPEN_QUESTION.test(question.text.trim()) ? undefined : yesOrNo(text)) ?? text };
}

/** Equal for two wordings of one answer. */
export function answerKey(text: string): string {
  const quantity = readQuantity(text);
  if (quantity) return `${quantity.value} ${quantity.unit}`.trim();
  // A sign or a decimal point is part of what is said.
  const signed = text.replace(/(?<![\p{L}\p{N}])[-−](?=\d)/gu, 'minus ');
  return plainWords(signed).replace(/^(?:the|an?) /, '') || text;
}

function strip(answer: string): string {
  const line = answer.replace(/\s+/g, ' ').trim().replace(LEAD_IN, '');
  const inner = WRAPPED.exec(line)?.slice(1).find(Boolean) ?? line;
  // The last full stop of "U.S." is not the sentence's.
  return inner.replace(/(?<!\.\p{L}|\.)[.。]$/u, '').trim();
}

function yesOrNo(text: string): string | undefined {
  const match = YES_OR_NO.exec(text);
  return match ? (match[1] ? 'yes' : 'no') : undefined;
}

function findChoice(text: string, choices: readonly string[]): number | undefined {
  const label = LABEL.exec(text)?.[1]?.toUpperCase();
  const [key, words, polar] = [answerKey(text), plainWords(text), yesOrNo(text)];
  const tests: ((choice: string, index: number) => boolean)[] = [
    (choice) => strip(choice) === text,
    (_, index) => choiceLabel(index) === label && text.includes(')'),
    (choice) => answerKey(choice) === key,
    (_, index) => choiceLabel(index) === label,
    (choice) => polar !== undefined && yesOrNo(strip(choice)) === polar,
    (choice) => String(readQuantity(choice)?.value) === key,
    (choice) =>
      !NEGATION.test(text) && !readQuantity(choice) && holdsPhrase(words, answerKey(choice)),
  ];
  for (const test of tests) {
    const matches = choices.flatMap((choice, index) => (test(choice, index) ? [index] : []));
    if (matches.length === 1) return matches[0];
  }
  return undefined;
}
