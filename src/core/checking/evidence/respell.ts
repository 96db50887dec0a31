import { bearsOut } from '../../language/quantities/match';
import type { Wording } from './terms';

/** The reader does not know that 16:00 is 4 pm, so it gets each number as the evidence writes it. */
export function respelled({ text, quantities }: Wording, evidence: readonly Wording[]): string {
  const given = evidence.flatMap((wording) => wording.quantities);
  return quantities.reduceRight((written, claimed) => {
    const same = given.filter(
      (other) =>
        other.kind === claimed.kind && bearsOut(other, claimed) && bearsOut(claimed, other),
    );
    const [first] = same;
    const differs =
      first && claimed.kind !== 'date' && !same.some((other) => other.text === claimed.text);
    const alike =
      claimed.kind !== 'amount' ||
      (first?.kind === 'amount' && !first.measure === !claimed.measure);
    return differs && alike
      ? written.slice(0, claimed.start) + first.text + written.slice(claimed.end)
      : written;
  }, text);
}
