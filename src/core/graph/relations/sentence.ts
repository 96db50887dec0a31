import type { Relation } from '../../record/record';

/** The relation as a claim that a model can judge: "Ada wrote the notes." */
export function relationSentence(
  { from, label, to }: Pick<Relation, 'from' | 'label' | 'to'>,
  nameOf: (entity: string) => string,
): string {
  // Chat models often write a label as an identifier.
  const words = label.includes(' ') ? label : label.replaceAll('_', ' ');
  const sentence = `${nameOf(from)} ${words} ${nameOf(to)}`;
  return sentence.endsWith('.') ? sentence : `${sentence}.`;
}
