import type { Settings } from '../inspection/settings';
import type { Method } from '../run';
import { autoCot, complexCot, cot, cotSc, direct, eraCot, zeroShot } from './baselines';
import { chains } from './chains';
import { needsChatModel } from './chat-only';
import { paths } from './paths';
import { chainsSi, si } from './selection-inference';

const ON_A_CHAT_MODEL: Record<string, Method> = {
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

/** The papers' methods and baselines, by the names that `--method` takes. */
export const METHODS: Record<string, Method> = {
  chains,
  'chains-si': chainsSi,
  paths,
  direct,
  ...ON_A_CHAT_MODEL,
};

export const CHAT_ONLY_METHODS: readonly string[] = Object.keys(ON_A_CHAT_MODEL);

/** Throws an `InputError` if the built-in reasoner cannot run this, before any work is done. */
export function refuseOnBuiltIn(method: string, settings: Settings): void {
  if (CHAT_ONLY_METHODS.includes(method)) throw needsChatModel(`The method ${method}`);
  if (settings.chainsBy === 'model') throw needsChatModel('The setting chainsBy=model');
}
