// One claim before the entailment model: what it is shown, and each reading on record.
import { asPassage, inContext } from '../../../core/document/context';
import type { ParsedFact } from '../../../core/document/corpus';
import { quoteOf } from '../../../core/document/quote';
import { messageOf, ModelError } from '../../../core/errors';
import {
  distinct,
  lacking,
  wordingOf,
  type Term,
  type Wording,
} from '../../../core/language/terms';
import type { Claim } from '../../../core/ports/judge';
import type { Entailer, Entailment } from '../../../core/ports/models';
import type { Session } from '../../../core/ports/session';
import type { CallDetails } from '../../../core/record/details';

const VERSION = 2;

export class Hearing {
  readonly wording: Wording;
  readonly closest: readonly ParsedFact[];
  /** The terms of the passage and of the premises. */
  readonly shown: readonly Wording[];

  constructor(
    private readonly model: Entailer,
    readonly claim: Claim,
    readonly passage: readonly ParsedFact[],
    private readonly session: Session,
  ) {
    this.wording = wordingOf(claim.text);
    const closest = passage.filter((fact) => claim.closest?.includes(fact));
    this.closest = closest.length > 0 ? closest : passage;
    this.shown = [...this.wordingsOf(this.passage), ...(claim.premises ?? []).map(wordingOf)];
  }

  wordingsOf(facts: readonly ParsedFact[]): Wording[] {
    return facts.map((fact) => wordingOf(inContext(fact, this.session.corpus)));
  }

  /** The claim's nouns and names that none of its evidence has. */
  newNouns(): Term[] {
    const nouns = distinct(this.wording.terms).filter(
      ({ kind }) => kind === 'noun' || kind === 'name',
    );
    return lacking(nouns, [...this.shown, ...this.wordingsOf(this.claim.evidence)]);
  }

  quote(...facts: ParsedFact[]): string {
    return facts.map((fact) => quoteOf(fact, this.session.corpus)).join(' and ');
  }

  /** Whether `facts`, with the sentences in `granted`, bear `hypothesis` out. */
  async read(
    task: string,
    hypothesis: string,
    facts = this.passage,
    granted = this.claim.premises ?? [],
  ): Promise<Entailment> {
    const { corpus, signal } = this.session;
    const premise = [asPassage(facts, corpus), ...granted].join(' ').trim();
    const prompt = `Evidence: ${premise}\nClaim: ${hypothesis}`;
    const details: CallDetails = { model: this.model.name, version: VERSION, prompt };
    try {
      const [result] = await this.model.entail([{ premise, hypothesis }], signal);
      if (!result || !Number.isFinite(result.entailment + result.contradiction))
        throw new ModelError('malformed', 'The judge gave no usable judgement.');
      details.reply = `follows: ${result.entailment.toFixed(3)}, conflicts: ${result.contradiction.toFixed(3)}`;
      return result;
    } catch (error) {
      details.error = messageOf(error);
      throw error;
    } finally {
      this.session.logCall({ task, cached: false, details });
    }
  }
}
