import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { LRUCache } from 'lru-cache';

export interface TokenizerFile {
  added_tokens: { id: number }[];
  model: { vocab: [piece: string, score: number][] | Record<string, number> };
}

/** The library's time and stack grow with the length of a word, so a longer run is read in parts. */
const WORD = /\S{1,200}/gu;

/** Text to token ids and back. No text, such as `</s>` or `[SEP]`, becomes a control token. */
export class Vocabulary {
  private readonly tokenizer: Tokenizer;
  private readonly controls: Set<number>;
  private readonly words = new LRUCache<string, number[]>({ max: 50_000 });

  static async load(path: string): Promise<Vocabulary> {
    return new Vocabulary(JSON.parse(await readFile(path, 'utf8')) as TokenizerFile);
  }

  constructor(file: TokenizerFile) {
    this.controls = new Set(file.added_tokens.map(({ id }) => id));
    // T5 also lists its control tokens as ordinary pieces. No word can match one with a space in it.
    const vocab = Array.isArray(file.model.vocab)
      ? file.model.vocab.map((entry, id) => (this.controls.has(id) ? [` ${id}`, entry[1]] : entry))
      : file.model.vocab;
    this.tokenizer = new Tokenizer(
      { ...file, added_tokens: [], model: { ...file.model, vocab } },
      {},
    );
  }

  /** The whole text in runs of `size` tokens, read only as far as asked. Empty text is one empty run. */
  *windows(text: string, size: number): Generator<number[], void> {
    const ids: number[] = [];
    for (const [word] of text.matchAll(WORD)) {
      ids.push(...this.encodeWord(word));
      while (ids.length > size) yield ids.splice(0, size);
    }
    yield ids;
  }

  /** The first `limit` tokens, and whether there were more. */
  encode(text: string, limit: number): { ids: number[]; truncated: boolean } {
    const [ids = [], more] = this.windows(text, limit);
    return { ids, truncated: more !== undefined };
  }

  /** A control token, which in a reply stands for something the model cannot spell, gives U+FFFD. */
  decode(ids: number[]): string {
    const pieces = ids.map(
      (id) => (this.controls.has(id) ? undefined : this.tokenizer.id_to_token(id)) ?? '\uFFFD',
    );
    return (this.tokenizer.decoder?.decode(pieces) ?? '').trim();
  }

  private encodeWord(word: string): number[] {
    const ids =
      this.words.get(word) ?? this.tokenizer.encode(word, { add_special_tokens: false }).ids;
    this.words.set(word, ids);
    return ids;
  }
}
