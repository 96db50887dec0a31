import type { Method } from '../run';
import { autoCot, complexCot, cot, cotSc, direct, eraCot, zeroShot } from './baselines';
import { chains } from './chains';
import { paths } from './paths';
import { chainsSi, si } from './selection-inference';

/** The papers' methods and baselines, by the names in `record/method-names.ts`. */
export const METHODS: Record<string, Method> = {
  chains,
  'chains-si': chainsSi,
  paths,
  direct,
  cot,
  'cot-sc': cotSc,
  'auto-cot': autoCot,
  'complex-cot': complexCot,
  ps: zeroShot('ps'),
  'ps-plus': zeroShot('ps-plus'),
  re2: zeroShot('re2'),
  'era-cot': eraCot,
  si,
};
