// Gives each fact its mentions and subject, and collects the entities that they point to.
import type { Source } from '../../inspection/record';
import type { ParsedEntity, ParsedFact, Phrase } from '../corpus';
import type { Draft } from '../facts';
import { isNoun, isPlural, lower, POSSESSIVES } from '../grammar/word-classes';
import { titleOf, withoutQualifier } from '../reading/formats';
import { tokenise } from '../tagging/tokenise';

import { isKnown } from '../tagging/wink';
import { couldNamePerson, keyOf, spell } from './names';
import { Namer, type Naming } from './naming';
import { classOf, resolvePronoun, type Antecedent } from './pronouns';
import { referencesOf, type Reference, type Titles } from './references';
import { Registry, type Referent } from './registry';

function indexTitles(titles: readonly string[]): Titles {
  const index = new Map<string, string[][]>();
  for (const title of new Set(titles.map(withoutQualifier))) {
    const words = tokenise(title, []).map((word) => word.text.toLowerCase());
    const sharing = index.get(words[0] ?? '') ?? [];
    // The cap keeps the search linear when thousands of titles start alike.
    if (sharing.length < 50)
      index.set(
        words[0] ?? '',
        [...sharing, words].sort((a, b) => b.length - a.length),
      );
  }
  return index;
}

function spanOf({ tokens, span }: ParsedFact, { from, to }: Phrase) {
  return { source: span.source, start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
}

function roleOf({ fact: { tokens }, clause }: Draft, reference: Reference): Antecedent['role'] {
  const head = clause.subject?.head ?? -1;
  if (reference.from <= head && head < reference.to) return 'subject';
  const before = tokens[reference.from - 1];
  if (before?.lemma === 'be') return 'predicate';
  if (
    tokens[reference.to]?.pos === 'AUX' ||
    (before?.pos === 'SCONJ' && tokens[reference.to]?.pos === 'VERB')
  )
    return 'innerSubject';
  return before?.pos === 'VERB' ? 'object' : 'oblique';
}

function antecedentOf(draft: Draft, reference: Reference, referent?: Referent): Antecedent {
  const { tokens } = draft.fact;
  const { kind, from, core, head, to } = reference;
  const role = roleOf(draft, reference);
  if (kind === 'pronoun') {
    return {
      referent,
      role,
      plural: false,
      personal: false,
      pronoun: classOf(lower(tokens[head])),
    };
  }
  const place =
    /^(?:in|at|from|near|on|into|for|as|,|")$/.test(lower(tokens[from - 1])) && role !== 'subject';
  const words = tokens.slice(core, to).map((token) => token.text);
  const personal =
    referent?.entity.named === true && from === core && !place && couldNamePerson(words);
  // "Ada and Bo" is plural, but is no one entity.
  const joined = role === 'subject' && lower(tokens[to]) === 'and';
  return {
    referent: joined ? undefined : referent,
    role,
    plural: joined || isPlural(tokens[head]),
    personal,
    givenName: isKnown(words[0] ?? ''),
  };
}

class SourceLinker {
  private readonly namer: Namer;
  private earlier: Antecedent[][] = [];
  private readonly subjects = new Map<string, Referent | undefined>();
  private section = -1;
  private topic: Antecedent | undefined;
  /** Nouns for what the topic is, from its title and first sentence: "film", in "The film ...". */
  private readonly kinds = new Set<string>();

  constructor(
    private readonly registry: Registry,
    private readonly titles: Titles,
    /** The source's title, and the name of the entity that it stands for. */
    private readonly title?: { written: string; name: string },
  ) {
    this.namer = new Namer(registry);
  }

  link(all: readonly Draft[]): void {
    const drafts = all.filter(({ fact }) => fact.kind !== 'other' && fact.english);
    const references = drafts.map((draft) => referencesOf(draft, this.titles));
    for (const [index, draft] of drafts.entries())
      this.namer.survey(draft, references[index] ?? []);
    if (drafts[0]) this.introduceTopic(drafts[0]);
    for (const [index, draft] of drafts.entries())
      this.linkFact(draft, references[index] ?? [], index === 0);
  }

  private introduceTopic({ fact: { tokens }, nouns, clause }: Draft): void {
    if (!this.title) return;
    const { written, name } = this.title;
    const referent = this.registry.get(keyOf(name), name, true);
    const personal = couldNamePerson(withoutQualifier(written).split(' '));
    this.topic = { referent, role: 'subject', plural: false, personal };
    const qualifier = /(\w+)\)$/.exec(written)?.[1];
    if (qualifier) this.kinds.add(qualifier);
    const defines = clause.verb && tokens[clause.verb.head]?.lemma === 'be';
    const kind = defines ? nouns.find((noun) => noun.from === clause.verb?.to) : undefined;
    if (kind && isNoun(tokens[kind.head])) this.kinds.add(tokens[kind.head]?.lemma ?? '');
  }

  private asTopic(draft: Draft, reference: Reference, opensSource: boolean): Naming | undefined {
    const referent = this.topic?.referent;
    if (!referent || !this.title) return undefined;
    const { tokens } = draft.fact;
    const { from, core, head, to, kind } = reference;
    const title = withoutQualifier(this.title.written);
    const written = spell(tokens, draft.offsets, core, to);
    if (keyOf(written) === keyOf(title)) return { referent, resolved: false };
    if (kind === 'common') {
      const definite =
        /^(?:the|this)$/.test(lower(tokens[from])) &&
        head === from + 1 &&
        lower(tokens[to]) !== 'of';
      return definite && this.kinds.has(lower(tokens[head]))
        ? { referent, resolved: true }
        : undefined;
    }
    const [words, own] = [title.split(' '), written.split(' ')];
    const ends = [words[0], words.at(-1)];
    // An article opens with its subject's name in full.
    const inFull =
      opensSource && roleOf(draft, reference) === 'subject' && own.includes(words.at(-1) ?? '');
    const short =
      this.topic?.personal && from === core && own.length === 1 && ends.includes(written);
    return inFull || short ? { referent, resolved: !inFull } : undefined;
  }

  private linkFact(draft: Draft, references: readonly Reference[], opensSource: boolean): void {
    const { fact, clause, offsets } = draft;
    const { tokens } = fact;
    if (fact.section !== this.section) this.earlier = [];
    this.section = fact.section;
    const current: Antecedent[] = [];
    const touched = new Set<Referent>();
    let subject: Referent | undefined;
    let subjectPhrase: Phrase | undefined = clause.subject;
    let [resolvedText, copied] = ['', 0];
    for (const reference of references) {
      const { from, to, head, kind } = reference;
      const isSubject = roleOf(draft, reference) === 'subject';
      const naming =
        kind === 'pronoun'
          ? this.pronoun(fact, head, isSubject, current)
          : (this.asTopic(draft, reference, opensSource) ??
            this.namer.name(
              draft,
              reference,
              reference.owned ? current.at(-1)?.referent : undefined,
            ));
      current.push(antecedentOf(draft, reference, naming?.referent));
      if (!naming) continue;
      const { referent, resolved } = naming;
      const span = spanOf(fact, reference);
      fact.mentions.push({ from, to, entity: referent.entity.id, span, resolved });
      referent.entity.mentions.push(span);
      touched.add(referent);
      if (isSubject || (fact.form === 'row' && !subject)) {
        subject = referent;
        subjectPhrase = {
          from: Math.min(from, subjectPhrase?.from ?? from),
          to: Math.max(to, subjectPhrase?.to ?? to),
        };
      }
      if (kind === 'pronoun') {
        resolvedText +=
          fact.text.slice(copied, offsets[head]) + replacement(fact, head, referent, references);
        copied = (offsets[head] ?? 0) + (tokens[head]?.text.length ?? 0);
      }
    }
    fact.resolvedText = resolvedText + fact.text.slice(copied);
    if (subjectPhrase) {
      fact.subjectPhrase = { from: subjectPhrase.from, to: subjectPhrase.to };
      fact.subject = spanOf(fact, subjectPhrase);
    }
    if (!clause.subject || !clause.verb) subject = this.fromContext(draft) ?? subject;
    if (subject) {
      fact.subjectEntity = subject.entity.id;
      touched.add(subject);
    }
    for (const { entity } of touched) entity.facts.push(fact.id);
    this.subjects.set(fact.id, subject);
    if (fact.mood !== 'question')
      this.earlier = [fact.kind === 'rule' ? [] : current, ...this.earlier.slice(0, 2)];
  }

  private pronoun(
    fact: ParsedFact,
    at: number,
    isSubject: boolean,
    current: Antecedent[],
  ): Naming | undefined {
    // In a rule a pronoun is a variable, and in a quotation it belongs to another conversation.
    const quotes = fact.tokens.slice(0, at).filter((token) => token.text === '"').length;
    const variable = fact.kind === 'rule' && (current.length > 0 || !isSubject || at > 0);
    if (variable || quotes % 2 === 1) return undefined;
    const referent = resolvePronoun(fact.tokens, at, isSubject, {
      current,
      earlier: this.earlier,
      topic: this.topic,
    });
    if (!referent) return undefined;
    const kind = classOf(lower(fact.tokens[at]));
    if (kind !== 'plural') referent.person ??= kind !== 'thing';
    if (kind === 'male' || kind === 'female') referent.gender ??= kind;
    return { referent, resolved: true };
  }

  /** What a fragment is about: its record, its lead-in's subject, or its source's topic. */
  private fromContext({ fact, owner }: Draft): Referent | undefined {
    if (owner) return this.registry.get(keyOf(owner), owner, true);
    if (fact.form === 'row') return undefined;
    return this.subjects.get(fact.parent ?? '') ?? this.topic?.referent;
  }
}

function replacement(
  { tokens }: ParsedFact,
  at: number,
  { entity, definite }: Referent,
  references: readonly Reference[],
): string {
  const word = lower(tokens[at]);
  const owns =
    POSSESSIVES.has(word) &&
    (word !== 'her' || references.some((r) => r.owned && r.from === at + 1));
  const article = definite && !/^the /i.test(entity.name) ? (at === 0 ? 'The ' : 'the ') : '';
  const contracted = tokens[at + 1]?.text.startsWith("'") === true;
  if (contracted) return tokens[at]?.text ?? '';
  return `${article}${entity.name}${owns ? (/[a-z]s$/.test(entity.name) && !entity.named ? "'" : "'s") : ''}`;
}

/** Fills in the facts' mentions and subjects. `drafts` holds each source's facts. */
export function linkEntities(
  sources: readonly Source[],
  drafts: readonly Draft[][],
): ParsedEntity[] {
  const registry = new Registry();
  const titles = sources.map(titleOf);
  const distinct = [...new Set(titles.filter((title) => title !== undefined))];
  const index = indexTitles(distinct);
  const uses = new Map<string, number>();
  for (const name of distinct.map(withoutQualifier)) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [at, written] of titles.entries()) {
    const short = withoutQualifier(written ?? '');
    const title = written ? { written, name: uses.get(short) === 1 ? short : written } : undefined;
    new SourceLinker(registry, index, title).link(drafts[at] ?? []);
  }
  return registry.entities.filter((entity) => entity.facts.length > 0);
}
