// Decides which entity a name or noun phrase stands for, within one source.
import type { Token } from '../../language/token';
import type { Draft } from '../../document/facts';
import {
  isCapitalised,
  isPlural,
  isPossessiveMark,
  isVerb,
  lower,
} from '../../language/grammar/word-classes';
import {
  couldNamePerson,
  genderOfWord,
  HONORIFICS,
  isPersonNoun,
  isUrl,
  keyOf,
  spell,
  ticketOf,
  type Ticket,
} from './names';
import { shortUrl } from '../../document/urls';
import type { Reference } from './references';
import type { Referent, Registry } from './registry';

export interface Naming {
  referent: Referent;
  /** The words were a short form of its name, or a description of it. */
  resolved: boolean;
}

const ABSTRACT = /(?:tion|sion|ment|ity|ing|ness|[ae]nce|age|ure|ic|ery|ship|ware)$/;

export class Namer {
  private readonly capitalised = new Set<string>();
  private readonly lowerCase = new Set<string>();
  /** People's full names, by their first and last words. */
  private readonly fullNames = new Map<string, Set<string>>();
  private readonly projects = new Map<string, Set<string>>();
  private readonly byUrl = new Map<string, Referent>();
  /** What "the pull request" means, for as long as only one thing has been called that. */
  private readonly described = new Map<string, Referent | undefined>();

  constructor(private readonly registry: Registry) {}

  /** Notes how a fact spells things. Every fact is surveyed before any is named. */
  survey({ fact: { tokens }, offsets, links }: Draft, references: readonly Reference[]): void {
    for (const { url } of links) this.surveyTicket(url);
    for (const { kind, core, head, from, to } of references) {
      const word = tokens[head];
      if (!word || kind === 'pronoun') continue;
      this.surveyTicket(word.text);
      if (!isCapitalised(word)) this.lowerCase.add(word.lemma);
      else if (kind === 'name') this.capitalised.add(word.text);
      if (kind === 'name' && from === core) this.surveyName(spell(tokens, offsets, core, to));
    }
  }

  surveyName(name: string): void {
    const words = name.split(' ');
    const full = words.filter((word) => !HONORIFICS.has(word.toLowerCase()));
    if (full.length < 2 || !couldNamePerson(full)) return;
    for (const word of [full[0] ?? '', full.at(-1) ?? '']) {
      this.fullNames.set(word, (this.fullNames.get(word) ?? new Set<string>()).add(full.join(' ')));
    }
  }

  name(draft: Draft, reference: Reference, owner?: Referent): Naming {
    const { tokens } = draft.fact;
    const { core, head, from, to } = reference;
    const word = tokens[head] as Token;
    const written = spell(tokens, draft.offsets, core, to).replaceAll('"', '');
    const label = draft.links.find(
      (link) => link.start <= word.start && link.end === tokens[to - 1]?.end,
    );
    const link = label && label.start >= (tokens[from]?.start ?? 0) ? label : undefined;
    const ticket = ticketOf(link?.url ?? '') ?? ticketOf(word.text);
    if (ticket) {
      const description = spell(tokens, draft.offsets, core, ticketOf(word.text) ? head : to);
      return { referent: this.ticket(ticket, description), resolved: false };
    }
    if (isUrl(word.text)) {
      const referent =
        this.byUrl.get(word.text) ?? this.registry.get(word.text, shortUrl(word.text), true);
      return { referent, resolved: false };
    }
    const isName = reference.kind === 'name' || this.opensWithName(tokens, reference);
    if (isName && reference.kind === 'common') word.pos = 'PROPN';
    const naming = isName
      ? this.proper(written, from === core)
      : this.common(tokens, reference, written, owner);
    if (link && isName) this.byUrl.set(link.url, naming.referent);
    if (!naming.resolved)
      naming.referent.definite ||=
        from < core && (isName ? /^the$/ : /^(?:the|this|that|an?)$/).test(lower(tokens[from]));
    return naming;
  }

  /** The first word of a sentence has a capital whether or not it is a name. */
  private opensWithName(tokens: readonly Token[], { from, to }: Reference): boolean {
    const word = tokens[from];
    const next = tokens[to];
    if (!word || to - from > 1 || !isCapitalised(word)) return false;
    if (this.capitalised.has(word.text)) return true;
    if (isPlural(word) || this.lowerCase.has(word.lemma) || ABSTRACT.test(word.lemma)) return false;
    return isVerb(next) || isPossessiveMark(next) || next?.pos === 'CCONJ' || next?.pos === 'ADV';
  }

  private proper(written: string, bare: boolean): Naming {
    const [first = '', ...rest] = written.split(' ');
    const titled = /^\p{Lu}/u.test(rest[0] ?? '') && HONORIFICS.has(first.toLowerCase());
    const gender = rest.length > 0 ? genderOfWord(first.toLowerCase()) : undefined;
    // "Mrs. Park" need not be the Park who was named in full, and often is not.
    const own = titled && gender !== 'female' ? rest.join(' ') : written;
    const candidates = bare ? this.fullNames.get(own) : undefined;
    const [only] = candidates?.size === 1 ? candidates : [];
    // "Winter" is not short for "Winter Harbour" in a text that also speaks of winter.
    const full = only?.startsWith(own) && this.lowerCase.has(own.toLowerCase()) ? undefined : only;
    const name = full ?? (own.includes(' ') ? own : written);
    const referent = this.registry.get(keyOf(name), name, true);
    if (titled) referent.person = true;
    if (titled) referent.gender ??= gender;
    return { referent, resolved: full !== undefined };
  }

  private common(
    tokens: readonly Token[],
    reference: Reference,
    written: string,
    owner?: Referent,
  ): Naming {
    const { core, head, from } = reference;
    const word = tokens[head] as Token;
    const noun = /^[A-Z]{2,}s$/.test(word.text) ? word.text.slice(0, -1) : word.lemma;
    const singular = written.slice(0, written.length - word.text.length) + noun;
    const known =
      this.described.size > 0 &&
      /^(?:the|this|that)$/.test(lower(tokens[from])) &&
      !isPlural(word) &&
      this.described.get(keyOf(singular));
    if (known) return { referent: known, resolved: true };
    const opening = tokens[core];
    const sentenceCase =
      opening?.pos !== 'PROPN' &&
      core === from &&
      /^\p{Lu}\p{Ll}/u.test(written) &&
      !this.capitalised.has(opening?.text ?? '') &&
      (core === 0 || tokens[core - 1]?.text === '"');
    const own = sentenceCase ? written.charAt(0).toLowerCase() + written.slice(1) : written;
    const prefix = owner ? `${owner.entity.name}'s ` : '';
    // "The bill" is not Bill.
    const namesake =
      from < core &&
      core === head &&
      this.capitalised.has(word.text.charAt(0).toUpperCase() + word.text.slice(1));
    const key = (namesake ? 'a ' : '') + keyOf(prefix + singular);
    const referent = this.registry.get(key, prefix.length > 60 ? own : prefix + own, false);
    if (!referent.entity.named) {
      if (!isPlural(word) && !owner) referent.entity.name = own;
      referent.person ??= isPersonNoun(word.lemma) || undefined;
      referent.gender ??= genderOfWord(word.lemma);
    }
    return { referent, resolved: false };
  }

  private surveyTicket(text: string): void {
    const { number, project } = ticketOf(text) ?? {};
    if (!number || !project) return;
    this.projects.set(number, (this.projects.get(number) ?? new Set<string>()).add(project));
  }

  private ticket({ number, project }: Ticket, description: string): Referent {
    const shared = (this.projects.get(number)?.size ?? 0) > 1;
    const name = `${shared ? (project ?? '') : ''}#${number}`;
    const referent = this.registry.get(name, name, true);
    referent.person = false;
    if (!/^[\p{L} ]+$/u.test(description)) return referent;
    if (referent.entity.name === name) referent.entity.name = `${description} ${name}`;
    const key = keyOf(description);
    const isOnly = !this.described.has(key) || this.described.get(key) === referent;
    this.described.set(key, isOnly ? referent : undefined);
    return referent;
  }
}
