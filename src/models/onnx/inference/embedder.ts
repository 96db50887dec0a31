import type { InferenceSession } from 'onnxruntime-node';
import { CATALOGUE } from '../catalogue';
import { bertInputs, floatsOf, openSession, verified } from './session';
import { Vocabulary } from './vocabulary';

/** The model's 256 tokens, less its two marks. */
const WINDOW = 254;
const WIDTH = 384;

export class SentenceEmbedder {
  static async load(folder: string, threads: number): Promise<SentenceEmbedder> {
    const { tokenizer, weights } = CATALOGUE.embedder.files;
    return new SentenceEmbedder(
      await Vocabulary.load(await verified(folder, tokenizer)),
      await openSession(await verified(folder, weights), threads),
    );
  }

  private constructor(
    private readonly vocabulary: Vocabulary,
    private readonly session: InferenceSession,
  ) {}

  /** The mean over every token, at unit length. A long text is read window by window, to its end. */
  async embed(text: string, signal: AbortSignal): Promise<Float32Array> {
    const sum = new Float32Array(WIDTH);
    for (const ids of this.vocabulary.windows(text, WINDOW)) {
      signal.throwIfAborted();
      const states = floatsOf(await this.session.run(bertInputs(ids)), 'last_hidden_state');
      for (let at = 0; at < states.length; at++) {
        sum[at % WIDTH] = (sum[at % WIDTH] ?? 0) + (states[at] ?? 0);
      }
    }
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  }
}
