// What speaks for taking a passage as the next hop of a trail, or for ending the trail.
import { optionsOf, sharedTrait } from '../language/questions/form';
import type { Corpus } from '../document/corpus';
import type { RankedPassage } from './rank-passages';
import { indexOfPhrase, looseWords, nameOfTopic, Wanted, wordsOfFact } from './wanted';

export const FEATURES = [
  // A hop:
  'relevance',
  'relevanceIfFirst',
  'newWords',
  'askedAbout',
  'askedShare',
  'sameTopicAgain',
  'pointedTo',
  'partlyPointedTo',
  'pointerFitsQuestion',
  'pointerFromOpenEnd',
  'pointsBack',
  'sharesName',
  // The end:
  'endAfterOne',
  'endAfterTwo',
  'endAfterThree',
  'endWithWordsLeft',
  'endWithLongQuestion',
  'endHalfCompared',
] as const;
export type Features = Partial<Record<(typeof FEATURES)[number], number>>;

const WORDS_BEFORE_A_NAME = 4;
const logit = (p: number) => Math.max(-12, Math.min(12, Math.log(p / (1 - p))));
const most = (values: number[]) => Math.max(0, ...values);

interface Profile {
  name: string[];
  title: string[];
  sentences: string[][];
  words: Set<string>;
  /** The names in it that the question does not give. */
  names: Set<string>;
}

export class TrailFeatures {
  private readonly wanted: Wanted;
  private readonly compares: boolean;
  private readonly profiles = new Map<RankedPassage, Profile>();

  constructor(
    question: string,
    private readonly corpus: Corpus,
  ) {
    this.wanted = new Wanted(question, corpus);
    this.compares = Boolean(optionsOf(question) ?? sharedTrait(question));
  }

  ofHop(next: RankedPassage, trail: readonly RankedPassage[]): Features {
    const { wanted } = this;
    const own = this.profile(next);
    const before = trail.map((passage) => this.profile(passage));
    const titled = new Set(before.flatMap(({ title }) => title));
    const covered = new Set(before.flatMap(({ words }) => [...words]));
    const named = indexOfPhrase(wanted.words, own.name) >= 0;
    const askedAbout = named && own.name.some((word) => !titled.has(word));
    const again = own.name.length > 0 && own.name.every((word) => titled.has(word));
    const pointers = named || again ? [] : before.map((from) => this.pointer(from, own, before));
    return {
      relevance: logit(next.relevance) / 5,
      relevanceIfFirst: trail.length === 0 ? logit(next.relevance) / 5 : 0,
      newWords: wanted.share(own.words, covered) * 3,
      askedAbout: Number(askedAbout),
      askedShare: askedAbout ? wanted.share(own.title, titled) * 3 : 0,
      sameTopicAgain: Number(again),
      pointedTo: most(pointers.map(({ whole }) => whole)),
      partlyPointedTo: most(pointers.map(({ part }) => part)),
      pointerFitsQuestion: most(pointers.map(({ fit }) => fit)),
      pointerFromOpenEnd: most(pointers.map(({ whole, open }) => whole * open)),
      pointsBack: Number(!again && before.some(({ name }) => this.holds(own, name))),
      sharesName: most(before.map((from) => this.sharedName(from, own))),
    };
  }

  ofEnd(trail: readonly RankedPassage[]): Features {
    const covered = trail.flatMap((passage) => [...this.profile(passage).words]);
    return {
      endAfterOne: Number(trail.length === 1),
      endAfterTwo: Number(trail.length === 2),
      endAfterThree: Number(trail.length === 3),
      endWithWordsLeft: (1 - this.wanted.share(covered)) * 3,
      endWithLongQuestion: Math.log(1 + this.wanted.words.length),
      endHalfCompared: Number(this.compares && trail.length % 2 === 1),
    };
  }

  /** How far a sentence of `from` names the topic of `to`, and whether in the question's terms. */
  private pointer(from: Profile, to: Profile, trail: readonly Profile[]) {
    const fresh = to.name.filter((word) => !this.wanted.has(word));
    const part = (words: string[]) =>
      fresh.filter((word) => words.includes(word)).length / (to.name.length || 1);
    const leadIns = from.sentences.flatMap((words) => {
      const at = indexOfPhrase(words, to.name);
      return at < 0 ? [] : [words.slice(Math.max(0, at - WORDS_BEFORE_A_NAME), at)];
    });
    const fits = (word: string) => this.wanted.has(word) && !from.title.includes(word);
    const followed = trail.some((other) => other !== from && this.holds(from, other.name));
    return {
      whole: Number(leadIns.length > 0),
      part: most(from.sentences.map(part)),
      fit: Number(leadIns.some((words) => words.some(fits))),
      open: Number(!followed && indexOfPhrase(this.wanted.words, from.name) >= 0),
    };
  }

  private holds({ sentences }: Profile, name: readonly string[]): boolean {
    return sentences.some((words) => indexOfPhrase(words, name) >= 0);
  }

  /** A name that few facts hold ties two passages more than a common one. */
  private sharedName(a: Profile, b: Profile): number {
    const shared = [...a.names].filter((id) => b.names.has(id));
    return most(
      shared.map((id) => Math.sqrt(2 / (this.corpus.entityById.get(id)?.facts.length ?? 2))),
    );
  }

  private profile(passage: RankedPassage): Profile {
    const known = this.profiles.get(passage);
    if (known) return known;
    const sentences = passage.facts.map(wordsOfFact);
    const title = looseWords(passage.topic ?? '');
    const names = passage.facts
      .flatMap(({ mentions }) =>
        mentions.flatMap(({ entity }) => this.corpus.entityById.get(entity) ?? []),
      )
      .filter(
        ({ named, name }) => named && !looseWords(name).every((word) => this.wanted.has(word)),
      );
    const profile = {
      name: nameOfTopic(passage.topic),
      title,
      sentences,
      words: new Set([...title, ...sentences.flat()]),
      names: new Set(names.map(({ id }) => id)),
    };
    this.profiles.set(passage, profile);
    return profile;
  }
}
