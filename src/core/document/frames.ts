// Finds what governs each fact of a source, where only the facts around it can tell.
import { labelOf } from '../language/labels';
import type { Block } from './blocks';
import type { Frame, ParsedFact } from './corpus';
import { about, named } from './statements';

/** A fact, with its place in the layout. */
export interface Placed {
  fact: ParsedFact;
  block: Block;
  opensLine: boolean;
}

const LONGEST_PARENT = 200;
const LONGEST_HEADER = 60;
const DEEPEST = 8;
const ANNOUNCES = /[:：]$/;
const NOTE = /^(\[\^[\w-]{1,30}\]|[†‡¹²³⁴-⁹]|\*(?=\w[^*]*$)):? ?/;
const NOTE_MARKS = /\[\^[\w-]{1,30}\]|[†‡¹²³⁴-⁹]|\*(?<=^[^*]+[^\s*]\*)(?![^*]*\*|\w)/g;
const MAIL_HEADER = /^(?:From|To|Cc|Bcc|Subject|Date|Sent|Reply-To):$/i;
const SHORT_ANSWER = /^(?:yes|no|yeah|yep|nope|sure|not yet)\b/i;

const leadIn = ({ id, text }: ParsedFact): Frame => ({ kind: 'lead-in', text, fact: id });
const scope = (text: string): Frame => ({ kind: 'scope', text });
const leadInsOf = ({ frames }: ParsedFact) => frames.filter(({ kind }) => kind === 'lead-in');

/** What a fact passes on to those that hang from it. */
const through = (fact: ParsedFact) => [...leadInsOf(fact), leadIn(fact)].slice(-DEEPEST);

/** A parent block speaks through its last sentence if that announces, and else through its first. */
function inherited(parent: readonly ParsedFact[] = []): Frame[] {
  const [first, last] = [parent[0], parent.at(-1)];
  if (!first || !last) return [];
  if (ANNOUNCES.test(last.text)) return through(last);
  return first.text.length <= LONGEST_PARENT ? through(first) : leadInsOf(first);
}

const isQuestion = ({ text }: ParsedFact) => /[?？]$/.test(text) && !/^["']/.test(text);

/** A question that stands apart, as in an FAQ, or that a bare "No" follows. */
function isAnswered({ fact, block, opensLine }: Placed, next: Placed): boolean {
  if (!isQuestion(fact) || isQuestion(next.fact)) return false;
  const [asker, answerer] = [labelOf(fact.text), labelOf(next.fact.text)];
  if (!opensLine || !next.opensLine || fact.text.length > LONGEST_PARENT) return false;
  if (SHORT_ANSWER.test(next.fact.text.slice(answerer.length).trimStart())) return true;
  if (asker || answerer) return /^Q(?:uestion)? ?\d*:/i.test(asker);
  const areSiblings = next.block !== block && next.block.form === 'item' && block.form === 'item';
  return block.prose.text.startsWith(fact.text) && !areSiblings;
}

/** A line such as "Staging:" heads the lines below it. */
const isHeader = ({ fact, block, opensLine }: Placed) =>
  opensLine &&
  block.form === 'sentence' &&
  fact.text.length <= LONGEST_HEADER &&
  ANNOUNCES.test(fact.text);

/** Parent items and lead-ins; and headers and questions, which reach to the next or the block's end. */
function addLeadIns(placed: readonly Placed[]): void {
  const factsOf = new Map<Block | undefined, ParsedFact[]>();
  let reach: { from: ParsedFact; block: Block } | undefined;
  for (const [at, here] of placed.entries()) {
    const { fact, block, opensLine } = here;
    const next = placed[at + 1];
    const isProse = block.form === 'sentence' || block.form === 'item';
    const leads =
      isProse && next?.fact.section === fact.section && (isHeader(here) || isAnswered(here, next));
    const isPastAnswer = reach && isQuestion(reach.from) && fact.index > reach.from.index + 1;
    const isNewTurn = isPastAnswer && opensLine && (labelOf(fact.text) || isQuestion(fact));
    if (reach?.block !== block || leads || isNewTurn) reach = undefined;
    fact.frames = reach
      ? through(reach.from)
      : inherited(block.parent && factsOf.get(block.parent));
    const isSibling = next?.block === block || next?.block.parent === block.parent;
    if (leads && isSibling) reach = { from: fact, block: next.block };
    if (factsOf.has(block)) factsOf.get(block)?.push(fact);
    else factsOf.set(block, [fact]);
  }
}

/** A label governs the sentences of its line, and a message's sender those below its headers. */
function addSpeakers(placed: readonly Placed[]): void {
  let label = '';
  let sender: Frame[] = [];
  let from: string | undefined;
  for (const [at, { fact, block, opensLine }] of placed.entries()) {
    const before = placed[at - 1];
    const isProse = block.form === 'sentence' || block.form === 'item';
    if (before?.block !== block) label = '';
    // A wrapped turn may happen to start a line with a new sentence.
    const runsOn = before?.fact.form !== 'field' && /[.!?]$/.test(before?.fact.text ?? '');
    if (isProse && opensLine) label = labelOf(fact.text) || (runsOn ? label : '');
    else if (isProse && label) label = labelOf(fact.text) || label;
    if (MAIL_HEADER.test(label)) {
      if (/^from/i.test(label))
        from = fact.text
          .slice(label.length)
          .replace(/ <.*| \S+@\S+$|"/g, '')
          .trim();
      else if (from && /^subject/i.test(label)) sender = [scope(`${from} writes:`)];
    }
    const own = [...(block.quoted || MAIL_HEADER.test(label) ? [] : sender)];
    const isLoneValue = opensLine && fact.form === 'field' && placed[at + 1]?.opensLine !== false;
    if (label && label !== fact.text && !isLoneValue) own.push(scope(label));
    if (own.length > 0) fact.frames = [...fact.frames, ...own];
  }
}

/** "Name: Ana" names the lines below it, where other paragraphs open with the same key. */
function addRecords(placed: readonly Placed[]): void {
  const opens = (at: number) => placed[at - 1]?.block !== placed[at]?.block;
  const isRecord = ({ fact, block }: Placed, at: number) =>
    block.form === 'sentence' && fact.form === 'field' && opens(at) && !opens(at + 1);
  const heads = placed.filter(isRecord);
  const uses = new Map<string, number>();
  for (const { fact } of heads)
    uses.set(labelOf(fact.text), (uses.get(labelOf(fact.text)) ?? 0) + 1);
  const names = new Map(heads.map(({ block, fact }) => [block, fact]));
  for (const { fact, block } of placed) {
    const head = names.get(block);
    const key = labelOf(head?.text ?? '');
    if (!head || head === fact || (uses.get(key) ?? 0) < 2 || MAIL_HEADER.test(key)) continue;
    const [text = ''] = about([named(key.slice(0, -1), head.text.slice(key.length + 1))]);
    fact.frames = [...fact.frames, { kind: 'lead-in', text, fact: head.id }];
  }
}

/** A footnote is read where its mark stands. */
function addNotes(placed: readonly Placed[]): void {
  const notes = new Map<string, Frame>();
  // Backwards, so that a mark that is used again on a later page finds the note nearest below it.
  for (const { fact, opensLine } of placed.toReversed()) {
    if (fact.kind === 'other') continue;
    const [opening, mark] = (opensLine && NOTE.exec(fact.text)) || [];
    if (opening && mark) {
      const text = fact.text.slice(opening.length).replace(/\.$/, '');
      notes.set(mark, { kind: 'note', text, mark, fact: fact.id });
    } else if (notes.size > 0) {
      const marks = new Set(fact.text.match(NOTE_MARKS));
      fact.frames = [...fact.frames, ...[...marks].flatMap((used) => notes.get(used) ?? [])];
    }
  }
}

/** Gives each fact its frames, before those that its format gave it. */
export function addFrames(placed: readonly Placed[]): void {
  const given = placed.map(({ fact }) => fact.frames);
  addLeadIns(placed);
  addRecords(placed);
  for (const [at, { fact }] of placed.entries()) {
    if (given[at]?.length) fact.frames = [...fact.frames, ...given[at]];
  }
  addSpeakers(placed);
  addNotes(placed);
}
