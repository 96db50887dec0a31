// Gives each fact its mentions and subject, and collects the entities that they point to.
import type { Source } from '../../record/record';
import type { Stepwise } from '../../paced';
import type { ParsedEntity, ParsedFact } from '../../document/corpus';
import type { Phrase } from '../../language/token';
import type { Draft } from '../../document/facts';
import { lower } from '../../language/grammar/word-classes';
import { titleOf, withoutQualifier } from '../../document/formats';

import { antecedentOf, replacement, roleOf } from './antecedents';
import { couldNamePerson, keyOf, NAMED_LIKE_PEOPLE, spell } from './names';
import { Namer, type Naming } from './naming';
import { classOf, resolvePronoun, type Antecedent } from './pronouns';
import { indexTitles, referencesOf, type Reference, type Titles } from './references';
import { Registry, type Referent } from './registry';

function spanOf({ tokens, span }: ParsedFact, { from, to }: Phrase) {
  return { source: span.source, start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
}

const TELLS_APART = /\bof the same name\b|\bnamesake\b|\bno relation\b|\bconfused with\b/;

/** A person whom a source tells apart from another of that name, and so is not the one in other sources. */
function namesakeIn(drafts: readonly Draft[], references: readonly Reference[][]) {
  let name: string | undefined;
  for (const [at, draft] of drafts.entries()) {
    const { text, tokens } = draft.fact;
    const subject = references[at]?.find((reference) => roleOf(draft, reference) === 'subject');
    if (subject?.kind === 'name') name = spell(tokens, draft.offsets, subject.core, subject.to);
    // "A film based on the novel of the same name" is still the film that other sources speak of.
    const denies = TELLS_APART.test(text) && /\b(?:not?|unrelated|different)\b/.test(text);
    if (denies && name && couldNamePerson(name.split(' '))) return name;
  }
  return undefined;
}

class SourceLinker {
  private readonly namer: Namer;
  private earlier: Antecedent[][] = [];
  private readonly subjects = new Map<string, Referent | undefined>();
  private section = -1;
  private hasPeople = false;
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

  *link(all: readonly Draft[]): Stepwise<void> {
    const drafts = all.filter(({ fact }) => fact.kind !== 'other' && fact.english);
    const references: Reference[][] = [];
    for (const draft of drafts) {
      const own = referencesOf(draft, this.titles);
      this.namer.survey(draft, own);
      references.push(own);
      yield;
    }
    this.hasPeople = drafts.some(({ fact }) => /\b(?:s?he|his|her|him)\b/i.test(fact.text));
    const namesake = namesakeIn(drafts, references);
    const restore = namesake ? this.registry.setAside(keyOf(namesake)) : undefined;
    if (drafts[0]) this.introduceTopic(drafts[0]);
    for (const [index, draft] of drafts.entries()) {
      this.linkFact(draft, references[index] ?? [], index === 0);
      yield;
    }
    restore?.();
  }

  private introduceTopic({ fact: { tokens }, clause: { verb } }: Draft): void {
    if (!this.title) return;
    const { written, name } = this.title;
    const referent = this.registry.get(keyOf(name), name, true);
    const qualifier = /(\w+)\)$/.exec(written)?.[1];
    if (qualifier) this.kinds.add(qualifier);
    const definition = verb && tokens[verb.head]?.lemma === 'be' ? tokens.slice(verb.to) : [];
    let kind = qualifier ?? '';
    for (const { pos, lemma } of definition) {
      if (['ADP', 'VERB', 'PRON', 'SCONJ', 'CCONJ'].includes(pos)) break;
      if (pos === 'NOUN') this.kinds.add((kind = lemma));
    }
    // "A film and stage actor" is no film.
    const listed = definition.find(({ pos }) => /^(?:ADP|VERB|CCONJ)$/.test(pos))?.pos === 'CCONJ';
    const isThing = NAMED_LIKE_PEOPLE.has(kind) && !listed;
    if (isThing) referent.person = false;
    const personal = !isThing && couldNamePerson(withoutQualifier(written).split(' '));
    this.topic = { referent, role: 'subject', plural: false, personal };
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
    const words = title.split(' ');
    const own = written.split(' ');
    const ends = [words[0], words.at(-1)];
    // An article opens with its subject's name in full, but "Songs of Ada Park" is not Ada Park.
    const aboutAnother = / (?:of|by|for|with|and|vs?\.?) /.test(title) && own[0] !== words[0];
    const inFull =
      opensSource &&
      !(aboutAnother && title.endsWith(written)) &&
      roleOf(draft, reference) === 'subject' &&
      own.includes(words.at(-1) ?? '');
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
    let resolvedText = '';
    let copied = 0;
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
      const antecedent = antecedentOf(draft, reference, naming?.referent);
      antecedent.amongPeople = this.hasPeople && naming?.referent !== this.topic?.referent;
      current.push(antecedent);
      if (!naming) continue;
      const { referent, resolved } = naming;
      const span = spanOf(fact, reference);
      fact.mentions.push({ from, to, entity: referent.entity.id, span, resolved });
      referent.entity.mentions.push(span);
      touched.add(referent);
      // "Most of the crew" is about the crew.
      if (from - 1 === clause.subject?.to && lower(tokens[from - 1]) === 'of') subject ??= referent;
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
    const quotes = fact.tokens.filter((token, index) => index < at && token.text === '"').length;
    const variable = fact.kind === 'rule' && (current.length > 0 || !isSubject || at > 0);
    if (variable || quotes % 2 === 1) return undefined;
    // In `"Ada is late," she said`, the speaker is not somebody whom her words name.
    const speaks =
      quotes > 0 && fact.tokens[at - 1]?.text === '"' && fact.tokens[at - 2]?.pos === 'PUNCT';
    const referent = resolvePronoun(fact.tokens, at, isSubject, {
      current: speaks ? [] : current,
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
  private fromContext({ fact, block: { owner } }: Draft): Referent | undefined {
    if (owner) return this.registry.get(keyOf(owner), owner, true);
    if (fact.form === 'row') return undefined;
    return this.subjects.get(fact.parent ?? '') ?? this.topic?.referent;
  }
}

/** Fills in the facts' mentions and subjects. `drafts` holds each source's facts. */
export function* linkEntities(
  sources: readonly Source[],
  drafts: readonly Draft[][],
): Stepwise<ParsedEntity[]> {
  const registry = new Registry();
  const titles = sources.map(titleOf);
  const distinct = [...new Set(titles.filter((title) => title !== undefined))];
  const index = indexTitles(distinct);
  const uses = new Map<string, number>();
  for (const name of distinct.map(withoutQualifier)) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const [at, written] of titles.entries()) {
    const short = withoutQualifier(written ?? '');
    const title = written ? { written, name: uses.get(short) === 1 ? short : written } : undefined;
    yield* new SourceLinker(registry, index, title).link(drafts[at] ?? []);
  }
  return registry.entities.filter((entity) => entity.facts.length > 0);
}
