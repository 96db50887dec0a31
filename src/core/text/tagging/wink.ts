// The only file that touches wink-nlp. It is given one known word for each of our tokens, so its
// own tokeniser never runs: that is quadratic on long runs, and remembers the words it has met.
import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import type { PartOfSpeech } from '../corpus';
import { remembered } from './remembered';

/** The part of wink's lexicon that it passes to add-ons, but does not type. */
interface Lexicon {
  lookup(word: string): number[] | null;
  intrinsicSize(): number;
  isMemberPOS(word: number, pos: number): boolean;
  hasSamePOS(word: string, pos: string): boolean;
  valueOf(feature: 'pos', index: number): string;
}

const addons = model.addons as {
  stem(word: string): string;
  lemmatize(word: string, pos: string, lexicon: Lexicon): string;
};

const TAG_COUNT = 18;

function load() {
  // The lexicon is handed to the lemmatiser and to nothing else, so one lemma is asked for.
  let lexicon: Lexicon | undefined;
  const lemmatize = (word: string, _pos: string, given: Lexicon) => {
    lexicon = given;
    return word;
  };
  const nlp = winkNLP({ ...model, addons: { lemmatize } }, ['pos']);
  const its = nlp.its as unknown as Record<'lemma' | 'pos', ItsFunction<PartOfSpeech>>;
  nlp.readDoc('saw leaves').tokens().out(its.lemma);
  if (!lexicon) throw new Error('wink-nlp did not pass its lexicon to the lemmatiser.');
  const tags = Array.from({ length: TAG_COUNT }, (_, index) => lexicon?.valueOf('pos', index));
  return { nlp, its, lexicon, tags };
}

let loaded: ReturnType<typeof load> | undefined;
const wink = () => (loaded ??= load());

function entryOf(word: string): number | undefined {
  const { lexicon } = wink();
  const entries = lexicon.lookup(word);
  const entry = entries?.length === 1 ? entries[0] : undefined;
  return entry !== undefined && entry < lexicon.intrinsicSize() ? entry : undefined;
}

/** Whether the English lexicon has this exact spelling as one word. */
export const isKnown = remembered((word) => entryOf(word) !== undefined);

const OPEN_CLASSES = ['NOUN', 'PROPN', 'VERB', 'ADJ'] as const;

const classesOf = remembered((word) => {
  const { lexicon, tags } = wink();
  const entry = entryOf(word);
  return OPEN_CLASSES.filter(
    (pos) =>
      (entry !== undefined && lexicon.isMemberPOS(entry, tags.indexOf(pos))) ||
      lexicon.hasSamePOS(addons.lemmatize(word, pos, lexicon), pos),
  );
});

/** Whether the lexicon allows a lower-case word this part of speech. */
export function canBe(word: string, pos: (typeof OPEN_CLASSES)[number]): boolean {
  return classesOf(word).includes(pos);
}

export function dictionaryForm(word: string, pos: PartOfSpeech): string {
  return addons.lemmatize(word, pos, wink().lexicon);
}

export function porterStem(word: string): string {
  return addons.stem(word);
}

export function winkTags(words: readonly string[]): PartOfSpeech[] {
  const { nlp, its } = wink();
  return nlp.readDoc(words.join(' ')).tokens().out(its.pos) as PartOfSpeech[];
}
