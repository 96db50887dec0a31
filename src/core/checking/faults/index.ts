import { distinct, isColumnTitle, sharedWith, weightOf } from '../evidence/terms';
import { checkHedges, checkInstructions, checkPromises, checkReach } from './certainty';
import { checkConditions } from './conditions';
import { checkDescriptions } from './descriptions';
import type { Case, Fault } from './fault';
import { checkFields } from './fields';
import { checkNames } from './names';
import { checkNegation } from './negation';
import { checkCause, checkOrder } from './order';
import { checkAlternatives, checkPairing } from './pairing';
import { checkNamesakes, checkPatchwork, checkUnsaidDoer } from './patchwork';
import { checkLimits, checkPairedNumbers, checkQuantities } from './quantities';
import { checkCells, checkColumns, checkOwners } from './records';
import { checkRoles } from './roles';
import { checkSenses } from './senses';
import { checkSuperseded } from './superseded';
import { checkHearsay, checkMyths, checkNeeds, checkQuestions } from './unasserted';

const LOOKUPS = [
  checkQuantities,
  checkFields,
  checkNames,
  checkConditions,
  checkPairing,
  checkPatchwork,
  checkDescriptions,
  checkOwners,
  checkCells,
  checkColumns,
  checkNamesakes,
  checkSuperseded,
  checkQuestions,
  checkNeeds,
  checkSenses,
];
/** These set the claim's grammar against a fact's, which means little unless it retells that fact. */
const COMPARISONS = [
  checkLimits,
  checkPairedNumbers,
  checkRoles,
  checkOrder,
  checkNegation,
  checkHedges,
  checkInstructions,
  checkPromises,
  checkCause,
  checkReach,
  checkAlternatives,
  checkHearsay,
  checkMyths,
  checkUnsaidDoer,
];
const GRADES: Fault['grade'][] = ['sure', 'likely', 'possible'];

/** The share of a claim's terms that a fact holds when the claim retells it, and when it draws on it. */
const RETELLS = 0.7;
const DRAWS_ON = 0.4;

/** The gravest thing that code finds wrong with an English claim. */
export function findFault(subject: Case, known?: Fault): Fault | undefined {
  const faults = [
    ...(known ? [known] : []),
    ...LOOKUPS.flatMap((check) => check(subject) ?? []),
    ...COMPARISONS.flatMap((check) => temper(check(subject), subject) ?? []),
  ];
  return faults.sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade))[0];
}

function temper(fault: Fault | undefined, { claim, picked, related }: Case): Fault | undefined {
  if (!fault) return undefined;
  if (claim.terms.some(({ word, at }) => fault.words[0] === word && isColumnTitle(claim, at)))
    return undefined;
  const terms = distinct(claim.terms).filter(({ word }) => !fault.words.includes(word));
  const shown = fault.facts ? related.filter(({ fact }) => fault.facts?.includes(fact.id)) : picked;
  const share =
    weightOf([...new Set(shown.flatMap(({ wording }) => sharedWith(terms, wording)))]) /
    weightOf(terms);
  if (terms.length === 0 || share >= RETELLS) return fault;
  return share >= DRAWS_ON && fault.grade !== 'possible'
    ? { ...fault, grade: 'possible' }
    : undefined;
}
