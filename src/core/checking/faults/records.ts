// A value belongs to its own record, and a cell may deny what its column names.
import { isRecord, neighbours, type Passage } from '../evidence/pick';
import { keyWords, splitField } from '../evidence/readable';
import { holds, wordingOf, type Wording } from '../evidence/terms';
import type { Check } from './fault';

/** A longer claim may speak of several records. */
const MOST_TERMS = 8;
const NEAR = 12;
const WITHHELD = /^(?:no?|false|none|null|0|n\/a|unknown|tbd|[-–—?❌✗✘✖✕×☐]\ufe0f?)$/iu;

function names(claim: Wording, words: string): boolean {
  const { terms } = wordingOf(words);
  return terms.length > 0 && terms.every((term) => holds(claim, term));
}

type Field = Pick<Passage, 'fact'>;

const recordOf = ({ fact }: Field) => splitField(fact)[0].split(' ').slice(0, -1);
const keyOf = ({ fact }: Field) => splitField(fact)[0].split(' ').at(-1);
const valueOf = ({ fact }: Field) => splitField(fact)[1];

/** "The api's port is 9090", where that is the worker's. */
export const checkOwners: Check = ({ claim, picked, related, corpus }) => {
  if (claim.terms.length > MOST_TERMS) return undefined;
  const isField = ({ fact }: Passage) => fact.form === 'field' && isRecord(fact);
  const fields = related.filter(isField);
  for (const giver of picked.filter((field) => isField(field) && names(claim, valueOf(field)))) {
    const own = recordOf(giver);
    const near = [giver, ...neighbours(giver.fact, corpus, NEAR, NEAR).map((fact) => ({ fact }))];
    // A number in a path names a record if it is its id, and not just its place in a list.
    const ids = [...near, ...fields]
      .filter((field) => /^id$/i.test(keyOf(field) ?? ''))
      .map(valueOf);
    const apart = (one: string[], other: string[]) =>
      keyWords(
        one
          .filter((word) => !other.includes(word) && (/\p{L}/u.test(word) || ids.includes(word)))
          .join(' '),
      );
    const keys = near.filter((field) => recordOf(field).join() === own.join()).map(keyOf);
    const meant = fields.find((field) => {
      const other = recordOf(field);
      const isSibling = keys.includes(keyOf(field));
      const given = wordingOf(apart(own, other)).terms;
      const namesGiver = given.length === 0 || given.some((term) => holds(claim, term));
      return isSibling && !namesGiver && names(claim, apart(other, own));
    });
    if (!meant) continue;
    const record = recordOf(meant);
    const isMeant = (field: Passage) => recordOf(field).join() === record.join();
    if (fields.some((field) => isMeant(field) && valueOf(field) === valueOf(giver))) continue;
    return {
      verdict: 'unsupported',
      grade: 'likely',
      reason: `The text says "${valueOf(giver)}" of "${apart(own, record)}", not of "${apart(record, own)}".`,
      words: [valueOf(giver)],
      facts: [giver.fact.id],
    };
  }
  return undefined;
};

const cellsOf = ({ fact }: Field) =>
  fact.text.split('; ').map((cell) => {
    const [column = '', value = ''] = cell.split(': ');
    return { cell, column, value };
  });

/** "80 in 2023", where the row has 80 under 2022. The first cell only says whose row it is. */
export const checkColumns: Check = ({ claim, picked }) => {
  const [main] = picked;
  if (main?.fact.form !== 'row' || picked.length > 1 || claim.terms.length > MOST_TERMS)
    return undefined;
  const cells = cellsOf(main)
    .slice(1)
    .map((cell) => ({
      ...cell,
      named: names(claim, keyWords(cell.column)),
      given: names(claim, cell.value),
    }));
  const asked = cells.find(({ named, given }) => named && !given);
  const isNumber = ({ value }: { value: string }) => /^\W?\d/.test(value);
  const taken = cells.find(
    (cell) => cell.given && !cell.named && asked && isNumber(cell) === isNumber(asked),
  );
  return (
    asked &&
    taken && {
      verdict: 'unsupported',
      grade: 'possible',
      reason: `Its row has "${taken.cell}" and "${asked.cell}".`,
      words: [taken.value],
      facts: [main.fact.id],
    }
  );
};

/** "The Gull has a bar", where its row has a cross under "Bar". */
export const checkCells: Check = ({ claim, picked: [main] }) => {
  if (main?.fact.form !== 'row' || claim.terms.some(({ negation }) => negation)) return undefined;
  const said = new Set(claim.tokens.map(({ lower }) => lower));
  for (const { cell, column, value } of cellsOf(main)) {
    const repeated = claim.text.includes(cell) || said.has(value.toLowerCase()) || said.has('zero');
    if (!WITHHELD.test(value) || repeated || !names(claim, keyWords(column))) continue;
    return {
      verdict: 'unsupported',
      grade: 'likely',
      reason: `Its row has "${cell}".`,
      words: [column],
      facts: [main.fact.id],
    };
  }
  return undefined;
};
