// Evidence and demonstrations are laid out alike, so that an example looks like the real thing.
import type { Chain } from '../../core/record/record';
import type { Example } from '../../core/record/settings';
import { isPresent } from '../../core/lists';
import { holdsPhrase, plainWords } from '../../core/graph/paths/names';
import type { Evidence } from '../../core/ports/answerer';
import type { Session } from '../../core/ports/session';
import type { ParsedFact } from '../../core/document/corpus';
import { inSection } from '../../core/document/context';
import { textLines } from './blocks';
import { block, byNumber, numbered, paragraphs } from './markup';

export interface Sheet {
  chains: { subject?: string; lines: string[] }[];
  text: string[];
  rules: string[];
  /** Those that are in no chain. */
  conclusions: string[];
}

export const CHAINS_EXPLAINED =
  'The facts are grouped into numbered chains, one for each subject. A mark such as (t=3) gives ' +
  "a fact's place in the text, across all the chains.";

export const sheetBlocks = ({ chains, text, rules, conclusions }: Sheet): string =>
  paragraphs(
    block(
      'chains',
      chains.flatMap(({ subject, lines }, at) => [
        `Chain ${at + 1}${subject ? `, about ${subject}` : ''}:`,
        ...lines,
      ]),
    ),
    block('text', text),
    block('rules', numbered(rules)),
    block('conclusions', conclusions),
  );

/** A fact away from its neighbours: with its place, its time and its pronouns spelled out. */
export function factLine(fact: ParsedFact): string {
  const { index, time } = fact;
  const text = inSection(fact);
  const when = time && !text.includes(time.label) ? `${time.label}: ` : '';
  return `(t=${index + 1}) ${when}${text}`;
}

export const rulesOf = ({ facts }: Evidence): ParsedFact[] =>
  facts.filter(({ kind }) => kind === 'rule');

export function sheetOf(evidence: Evidence, { corpus }: Session): Sheet {
  const { facts, chains, conclusions = [] } = evidence;
  if (!chains) {
    const texts = conclusions.map(({ text }) => text);
    return { chains: [], text: textLines(facts), rules: [], conclusions: texts };
  }
  const inView = new Map(facts.map((fact) => [fact.id, fact]));
  const held = new Set(chains.flatMap((chain) => [...chain.facts, ...chain.steps]));
  const linesOf = (chain: Chain) => [
    ...chainLines(chain, inView),
    ...conclusions.filter(({ id }) => chain.steps.includes(id)).map(({ text }) => concluded(text)),
  ];
  return {
    chains: chains.map((chain) => ({
      subject: corpus.entityById.get(chain.entity ?? '')?.name,
      lines: linesOf(chain),
    })),
    text: textLines(facts.filter(({ id, kind }) => kind !== 'rule' && !held.has(id))),
    rules: rulesOf(evidence).map(({ resolvedText }) => resolvedText),
    conclusions: conclusions.filter(({ id }) => !held.has(id)).map(({ text }) => text),
  };
}

/** Its summary; or its facts, if it has none, or has been narrowed to less than its summary. */
function chainLines({ facts, summary }: Chain, inView: ReadonlyMap<string, ParsedFact>): string[] {
  const lines = facts
    .map((id) => inView.get(id))
    .filter(isPresent)
    .map(factLine);
  if (summary === undefined) return lines;
  return lines.length < facts.length && lines.join().length < summary.length ? lines : [summary];
}

const concluded = (text: string) => `Concluded: ${text}`;

export const exampleLines = ({ facts }: Example): string[] =>
  facts.map((fact, at) => `(t=${at + 1}) ${fact}`);

/** An example's chains, once the given conclusions have joined them. */
export function exampleSheet(example: Example, { settings }: Session, drawn: string[] = []): Sheet {
  const { chains, facts, rules } = example;
  const homeOf = (text: string) =>
    chains.find(({ subject }) => holdsPhrase(plainWords(text), plainWords(subject)));
  const held = new Set(chains.flatMap((chain) => chain.facts));
  return {
    chains: chains.map((chain) => ({
      subject: chain.subject,
      lines: [
        ...(settings.summaries ? [chain.summary] : byNumber(exampleLines(example), chain.facts)),
        ...drawn.filter((text) => homeOf(text) === chain).map(concluded),
      ],
    })),
    text: facts.filter((_, at) => !held.has(at + 1)),
    rules,
    conclusions: drawn.filter((text) => !homeOf(text)),
  };
}
