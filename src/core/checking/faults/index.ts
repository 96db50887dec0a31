import { checkHedges, checkReach } from './certainty';
import type { Case, Fault } from './fault';
import { checkNames } from './names';
import { checkNegation } from './negation';
import { checkOrder } from './order';
import { checkQuantities } from './quantities';
import { checkRoles } from './roles';

const CHECKS = [
  checkQuantities,
  checkRoles,
  checkOrder,
  checkNegation,
  checkHedges,
  checkNames,
  checkReach,
];
const GRADES: Fault['grade'][] = ['sure', 'likely', 'possible'];

/** The gravest thing that code finds wrong with an English claim. */
export function findFault(subject: Case): Fault | undefined {
  const faults = CHECKS.flatMap((check) => check(subject) ?? []);
  return faults.sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade))[0];
}
