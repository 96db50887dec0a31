// The reader's two ways to answer: in words of its own choosing, or from a list.
import type { Reader } from '../../../core/ports';
import type { Session } from '../../../core/reasoner';
import { respell } from './spelling';

const VERSION = 1;
const LONGEST_ANSWER = 40;
const UNANSWERABLE = 'unanswerable';

export interface Reply {
  /** Null: the text does not say. */
  text: string | null;
  confidence: number;
  choice?: number;
  /** The prompt did not fit, so the reply means nothing. */
  truncated: boolean;
}

export class Reading {
  constructor(
    private readonly reader: Reader,
    private readonly session: Session,
    private readonly context: string,
    private readonly question: string,
  ) {}

  async open(): Promise<Reply> {
    const prompt = `${this.context}\n\nQuestion: ${this.question}\nAnswer:`.trim();
    const started = performance.now();
    const [result] = await this.reader.generate([prompt], LONGEST_ANSWER, this.session.signal);
    const { text = '', probability = 0, truncated = false, promptTokens } = result ?? {};
    this.log('answer', prompt, text, promptTokens, started);
    const declined = !text.trim() || text.toLowerCase() === UNANSWERABLE;
    const spelled = declined ? null : (respell(text, this.context) ?? null);
    return { text: spelled, confidence: probability, truncated };
  }

  /** The reader's probability that the text does not say, against `answer`. */
  async doubt(answer: string): Promise<number> {
    const offer = `If the question is unanswerable, say "${UNANSWERABLE}".`;
    const prompt = `${this.context}\n\nAnswer from the text. ${offer}\n${this.question}`;
    const started = performance.now();
    const continuations = [UNANSWERABLE, answer];
    const [result] = await this.reader.score([{ prompt, continuations }], this.session.signal);
    const [declining = -Infinity] = result?.logProbabilities ?? [];
    const doubt = Math.exp(declining);
    this.log(
      'doubt',
      prompt,
      `${UNANSWERABLE}: ${doubt.toFixed(3)}`,
      result?.promptTokens,
      started,
    );
    return doubt;
  }

  async choose(choices: readonly string[]): Promise<Reply> {
    const options = choices.map((choice) => `- ${choice}`).join('\n');
    const prompt = `${this.context}\n\nQuestion: ${this.question}\nOPTIONS:\n${options}`.trim();
    const started = performance.now();
    const [result] = await this.reader.score(
      [{ prompt, continuations: choices }],
      this.session.signal,
    );
    const { logProbabilities = [], truncated = false, promptTokens } = result ?? {};
    const top = Math.max(...logProbabilities);
    const choice = logProbabilities.indexOf(top);
    const confidence = 1 / logProbabilities.reduce((sum, value) => sum + Math.exp(value - top), 0);
    const text = choices[choice] ?? null;
    this.log('choose', prompt, text ?? '', promptTokens, started);
    return text === null
      ? { text, confidence: 0, truncated }
      : { text, choice, confidence, truncated };
  }

  private log(
    task: string,
    prompt: string,
    reply: string,
    promptTokens: number | undefined,
    started: number,
  ) {
    const ms = Math.round(performance.now() - started);
    const details = { model: this.reader.name, version: VERSION, prompt, reply, promptTokens, ms };
    this.session.logCall({ task, cached: false, details });
  }
}
