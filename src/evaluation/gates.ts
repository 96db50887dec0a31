import { InputError } from '../core/errors';
import type { Report } from './report/report';
import { figure } from './report/figures';
import { MEASURES } from './statistics/measures';

export interface Gate {
  bound: 'min' | 'max';
  measure: string;
  value: number;
}

/** `MEASURE=VALUE`, where a share is from 0 to 1 or has a percent sign. */
export function parseGate(bound: Gate['bound'], pair: string): Gate {
  const [, measure = '', digits, percent] = /^([^=]+)=(\d*\.?\d+)(%?)$/.exec(pair) ?? [];
  if (!digits) throw new InputError(`Give --${bound} as MEASURE=VALUE, such as accuracy=0.6.`);
  const unit = MEASURES.get(measure)?.unit;
  if (!unit) {
    const names = [...MEASURES.keys()].join(', ');
    throw new InputError(`There is no measure "${measure}"; use one of ${names}.`);
  }
  const value = Number(digits) / (percent ? 100 : 1);
  if (unit === 'share' && value > 1) {
    throw new InputError(`${measure} is a share; give it from 0 to 1, or as ${digits}%.`);
  }
  return { bound, measure, value };
}

export const satisfies = ({ bound, value }: Gate, measured: number): boolean =>
  bound === 'min' ? measured >= value - 1e-9 : measured <= value + 1e-9;

/** Why the report does not pass. Every run that has the measure must meet it, and some run must. */
export function gateFaults(report: Report, gates: readonly Gate[]): string[] {
  if (gates.length > 0 && report.scored < report.planned) return ['The run is unfinished.'];
  return gates.flatMap((gate) => {
    const { bound, measure } = gate;
    const measured = report.sets.flatMap((set) =>
      set.runs.flatMap(({ name, measures }) => {
        const value = measures[measure]?.value;
        return value === undefined ? [] : [{ name: `${name} on ${set.name}`, value }];
      }),
    );
    if (measured.length === 0) return [`No item gives the measure ${measure}.`];
    const limit = `${bound === 'min' ? 'below' : 'above'} ${figure(measure, gate.value)}`;
    return measured
      .filter(({ value }) => !satisfies(gate, value))
      .map(({ name, value }) => `${measure} of ${name} is ${figure(measure, value)}, ${limit}.`);
  });
}
