import type { LineFormat, RecordFormat } from './format';
import { babi } from './formats/babi';
import { aqua, arc, arLsat, bbh, commonsenseQa, logiQa, reclor } from './formats/choices';
import { conllu } from './formats/conllu';
import { faithBench, ragTruth, wice } from './formats/faithfulness';
import { claimPairs, labelledClaims, labelledQuestions, labelledSteps } from './formats/labelled';
import { hotpotQa, musique, twoWiki } from './formats/multi-hop';
import { own } from './formats/own';
import { proofWriter, proofWriterLists, proofWriterLogicLm } from './formats/proofwriter';
import { gsm8k, lastLetters, strategyQa, svamp } from './formats/short-answers';

/** A file is in the first format that recognises it, so the more particular come first. */
export const RECORD_FORMATS = new Map<string, RecordFormat>([
  ['2wiki', twoWiki],
  ['hotpotqa', hotpotQa],
  ['musique', musique],
  ['proofwriter', proofWriter],
  ['proofwriter-mindmap', proofWriterLists],
  ['proofwriter-logiclm', proofWriterLogicLm],
  ['ragtruth', ragTruth],
  ['faithbench', faithBench],
  ['wice', wice],
  ['commonsenseqa', commonsenseQa],
  ['arc', arc],
  ['aqua', aqua],
  ['ar-lsat', arLsat],
  ['reclor', reclor],
  ['bbh', bbh],
  ['strategyqa', strategyQa],
  ['svamp', svamp],
  ['gsm8k', gsm8k],
  ['last-letters', lastLetters],
  ['claim-pairs', claimPairs],
  ['labelled-claims', labelledClaims],
  ['labelled-questions', labelledQuestions],
  ['labelled-steps', labelledSteps],
  ['own', own],
]);

export const LINE_FORMATS = new Map<string, LineFormat>([
  ['babi', babi],
  ['conllu', conllu],
  ['logiqa', logiQa],
]);

export const FORMAT_NAMES = [...RECORD_FORMATS.keys(), ...LINE_FORMATS.keys()].sort();
