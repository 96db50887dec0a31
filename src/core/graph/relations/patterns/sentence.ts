import type { Corpus, Mention, ParsedFact } from '../../../document/corpus';
import type { Token } from '../../../language/token';
import { isPerson } from '../people';
import { ARTICLES, isCapitalised, isPlural } from '../../../language/grammar/word-classes';
import { causeEnd, EMPTY_NOUNS, MEASURES } from './lexicon';
import type { End, Statement } from './statement';
import { textOf } from './token-text';
import { readUnits, type Unit } from './units';

const LONGEST_LABEL_WORDS = 9;
const PRONOUN = /^(?:he|him|his|she|her|it|its|they|them|their)$/;
const CLAUSE_BREAK = /^(?:[,;:.!?—–]|--?|but|although|though|whereas|while)$/;

/** One sentence being read: its units, and the statements found in it so far. */
export class Sentence {
  readonly units: readonly Unit[];
  /** Its first verb with an auxiliary, or else any verb, is in the past. */
  readonly inPast: boolean;
  readonly statements: Statement[] = [];
  private readonly ends = new Map<number, End | undefined>();

  constructor(
    readonly fact: ParsedFact,
    readonly corpus: Corpus,
    /** Its source reports no events, so a past form is likelier a participle. */
    readonly inManual: boolean,
    private readonly previous?: ParsedFact,
  ) {
    this.units = readUnits(fact);
    const finite = this.units.filter(({ group }) => group?.finite);
    const main = finite.find(({ from }) => fact.tokens[from]?.pos === 'AUX') ?? finite[0];
    this.inPast = main?.group?.past ?? false;
  }

  /** The unit's words in lower case; empty past either end. */
  word(at: number): string {
    return this.units[at]?.text ?? '';
  }

  isNoun(at: number): boolean {
    return this.units[at]?.kind === 'noun';
  }

  isVerb(at: number): boolean {
    return this.units[at]?.kind === 'verb';
  }

  isTagged(at: number, ...tags: Token['pos'][]): boolean {
    const unit = this.units[at];
    return unit?.kind === 'word' && tags.includes(unit.head.pos);
  }

  tokens(at: number): Token[] {
    const unit = this.units[at];
    return unit ? this.fact.tokens.slice(unit.from, unit.to) : [];
  }

  /** The units from `from` up to `to`, as they are written. */
  text(from: number, to = from + 1): string {
    return this.units
      .slice(from, to)
      .map(({ written }) => written)
      .join(' ')
      .replaceAll(' ,', ',');
  }

  isNamed(at: number): boolean {
    const unit = this.units[at];
    const end = this.nounEnd(at);
    if (!unit || !end || unit.date) return false;
    return 'entity' in end
      ? (this.corpus.entityById.get(end.entity)?.named ?? false)
      : unit.head.pos === 'PROPN';
  }

  /** What a noun unit stands for. Nothing, for an unresolved pronoun or an empty noun. */
  nounEnd(at: number): End | undefined {
    if (!this.ends.has(at)) this.ends.set(at, this.findNounEnd(at));
    return this.ends.get(at);
  }

  private findNounEnd(at: number): End | undefined {
    const unit = this.units[at];
    if (unit?.kind !== 'noun') return undefined;
    // "round(2.5)" is not "round".
    const bracket = this.fact.tokens[unit.to];
    if (bracket?.text === '(' && bracket.start === unit.head.end && !isCapitalised(unit.head))
      return undefined;
    const mention = this.headMention(at);
    if (unit.mentions.some((inner) => this.isGuess(inner))) return undefined;
    if (mention && (mention.resolved || unit.head.pos === 'PROPN'))
      return { entity: mention.entity };
    if (unit.head.pos === 'PRON' || unit.head.pos === 'DET') return undefined;
    if (EMPTY_NOUNS.has(unit.head.lower)) return undefined;
    if (MEASURES.has(unit.head.lemma) && this.tokens(at).some(({ pos }) => pos === 'NUM'))
      return this.phraseEnd(at, at + 1);
    if (mention) {
      // "Whales were seen" does not read as "whale were seen".
      const name = this.corpus.entityById.get(mention.entity)?.name ?? '';
      // "Their nets" are not one "sailor's nets".
      if (unit.text.startsWith('their ') && name.includes("'s ")) return this.phraseEnd(at, at + 1);
      const from = unit.to - name.split(' ').length;
      const otherNumber =
        isPlural(unit.head) &&
        name.endsWith(unit.head.lemma) &&
        from >= unit.from &&
        !name.includes("'s ");
      return otherNumber
        ? { fact: this.fact, phrase: { from, to: unit.to } }
        : { entity: mention.entity };
    }
    // What the text layer would not call an entity is worth a node only as a value or a title.
    return /[\d\p{Lu}]/u.test(this.text(at)) ? this.phraseEnd(at, at + 1) : undefined;
  }

  nameOf(end: End): string {
    if ('entity' in end) return this.corpus.entityById.get(end.entity)?.name ?? '';
    return end.name ?? textOf(end.fact.tokens, end.phrase);
  }

  nounEnds(at: number): End[] {
    const end = this.nounEnd(at);
    return end ? [end] : [];
  }

  /** A pronoun is too often misread for a green mark, unless it carries a subject on. */
  private isGuess({ from, entity, resolved }: Mention): boolean {
    const { tokens, subjectPhrase, subjectEntity, block } = this.fact;
    const word = tokens[from]?.lower ?? '';
    if (!resolved || !PRONOUN.test(word)) return false;
    if (word.startsWith('it') && isPerson(entity, this.corpus)) return true;
    if (from !== subjectPhrase?.from)
      return entity !== subjectEntity || /^(?:it|him|them)$/.test(word);
    return this.previous?.block !== block || this.previous.subjectEntity !== entity;
  }

  /** The mention that the whole unit stands for, as opposed to a possessor or a modifier. */
  headMention(at: number) {
    const unit = this.units[at];
    const isQuoted =
      unit &&
      this.fact.tokens[unit.from - 1]?.text === '"' &&
      this.fact.tokens[unit.to]?.text === '"';
    return unit?.mentions.find(
      ({ from, to }) =>
        to === unit.to && (!(unit.date || isQuoted) || from <= unit.from + Number(isQuoted)),
    );
  }

  phraseEnd(from: number, to: number, clause = false): End | undefined {
    const first = this.units[from];
    const last = this.units[to - 1];
    if (!first || !last || to <= from) return undefined;
    const article = !clause && ARTICLES.has(this.fact.tokens[first.from]?.lower ?? '');
    const start = article && first.head.pos !== 'PROPN' ? first.from + 1 : first.from;
    return { fact: this.fact, phrase: { from: start, to: last.to }, clause };
  }

  /** Where the clause that runs through `from` ends. */
  clauseEnd(from: number): number {
    let at = from;
    while (at < this.units.length && !CLAUSE_BREAK.test(this.word(at))) at++;
    return at;
  }

  state(from: readonly End[], words: readonly string[], to: readonly End[], cause?: 'from' | 'to') {
    const label = words.join(' ');
    if (label.split(' ').length > LONGEST_LABEL_WORDS || label.startsWith("'")) return;
    for (const subject of from) {
      for (const object of to) {
        this.statements.push({
          from: subject,
          label,
          to: object,
          facts: [this.fact],
          cause: cause ?? causeEnd(label),
        });
      }
    }
  }
}
