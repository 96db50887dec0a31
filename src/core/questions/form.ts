// What a question's wording says about the answer that it wants.

const AUXILIARY =
  'am|is|are|was|were|do|does|did|has|have|had|can|could|may|might|must|shall|should|will|would';
const OPENS_WITH_AUXILIARY = new RegExp(`^(?:${AUXILIARY})(?:n't|not)?\\b`, 'i');
const QUESTION_WORD = /\b(?:what|which|who|whom|whose|when|where|why|how)\b/i;
const ASKS_AGAIN = /\b(?:what|how (?:many|much|long|old))\b|\b(?:which|whom?|where|when)\W*$/i;
const COMPARES =
  /\b(?:first|last|earli|lat|old|young|new|larg|small|big|long|short|high|low|tall|fast|slow|more|most|less|fewer)(?:er|est)?\b/i;

const tidy = (question: string) =>
  question
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[’]/g, "'")
    .replace(/[ ?.!]+$/, '');

export function isYesNo(question: string): boolean {
  const text = tidy(question);
  const last = text.split(/(?<=[a-z]{2}[.!]) (?=[A-Z])/).at(-1) ?? text;
  const afterLeadIn =
    QUESTION_WORD.test(last.split(', ')[0] ?? '') && !/^(?:when|if) /i.test(last)
      ? ''
      : (last.split(', ').at(-1) ?? '');
  const clause = [last, afterLeadIn].find((part) => OPENS_WITH_AUXILIARY.test(part));
  if (!clause || ASKS_AGAIN.test(clause)) return false;
  return !(
    / or (?!not\b)/.test(clause) &&
    COMPARES.test(
      clause.replace(/ or (?:more|less|fewer|later|earlier|older|higher|lower)\b/g, ' '),
    ) &&
    !/\bthan\b/.test(clause)
  );
}

export const asksWhy = (question: string): boolean =>
  /^\W*(?:why|how come|what (?:caused|led to))\b|\bcauses? (?:of|was|were)\b|\broot causes?\b/i.test(
    question,
  );

export interface Options {
  /** The question without its options: "Which was built first". */
  stem: string;
  options: [string, string];
}

/** The two things that a question asks to choose between. */
export function optionsOf(question: string): Options | undefined {
  const text = tidy(question);
  if (text.length > 400 || !QUESTION_WORD.test(text)) return undefined;
  const trailing = /^(.*?\b(?:which|who|what)\b[^,:]*)[,:] (.+?),? or (.+)$/i.exec(text);
  if (trailing) return { stem: trailing[1] ?? '', options: [trailing[2] ?? '', trailing[3] ?? ''] };
  const among = /^(.+?),? (?:out of|between) (.+?) (?:and|or) (.+)$/i.exec(text);
  if (among && COMPARES.test(among[1] ?? '')) {
    return { stem: among[1] ?? '', options: [among[2] ?? '', among[3] ?? ''] };
  }
  const leading = /^(?:between|of|out of) (.+?) (?:and|or) (.+?), ((?:which|who|what)\b.+)$/i.exec(
    text,
  );
  return leading
    ? { stem: leading[3] ?? '', options: [leading[1] ?? '', leading[2] ?? ''] }
    : undefined;
}

/** What two things are asked to have in common: "country" in "… from the same country?". */
export function sharedTrait(question: string): string | undefined {
  return isYesNo(question) ? /\bthe same ([a-z]+(?: of [a-z]+)?)/.exec(question)?.[1] : undefined;
}
