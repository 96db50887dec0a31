import type { InferenceSession } from 'onnxruntime-node';
import { CATALOGUE } from '../catalogue';
import { bertInputs, floatsOf, openSession, verified } from './session';
import { Vocabulary } from './vocabulary';

/** The model's 512 tokens, less its three marks. */
const PAIR_WINDOW = 509;
const QUERY_WINDOW = 254;

export class PassageRanker {
  static async load(folder: string, threads: number): Promise<PassageRanker> {
    const { tokenizer, weights } = CATALOGUE.ranker.files;
    return new PassageRanker(
      await Vocabulary.load(await verified(folder, tokenizer)),
      await openSession(await verified(folder, weights), threads),
    );
  }

  private constructor(
    private readonly vocabulary: Vocabulary,
    private readonly session: InferenceSession,
  ) {}

  /** From 0 to 1. A pair too long for one reading scores as its best part, so nothing goes unread. */
  async rank(query: string, passage: string, signal: AbortSignal): Promise<number> {
    let best = -Infinity;
    for (const asked of this.vocabulary.windows(query, QUERY_WINDOW)) {
      for (const part of this.vocabulary.windows(passage, PAIR_WINDOW - asked.length)) {
        signal.throwIfAborted();
        const logits = floatsOf(await this.session.run(bertInputs(asked, part)), 'logits');
        best = Math.max(best, ...logits);
      }
    }
    return 1 / (1 + Math.exp(-best));
  }
}
