import type { Scheme } from '../wells/scheme.ts';
import { calibrate, type Decision, decide } from './decision.ts';

/** A classifier's output on rows that it did not learn from. */
export interface InnerRows {
  /** [class][row]. */
  probabilities: Float32Array;
  labels: Int16Array;
  /** How many of the well's rows each stands for. */
  counts: Float32Array;
}

const TEMPERATURES = { least: 0.6, most: 3, halvings: 9 };

/** The temperature at which calls are right as often as they claim to be. */
export function fitTemperature(folds: InnerRows[], scheme: Scheme, decision: Decision): number {
  const overconfidence = (temperature: number): number => {
    let excess = 0;
    for (const { probabilities, labels, counts } of folds) {
      const calibrated = probabilities.slice();
      calibrate(calibrated, labels.length, { ...decision, temperature });
      decide(calibrated, scheme, decision).forEach((call, row) => {
        excess += counts[row] * (calibrated[call * labels.length + row] - +(call === labels[row]));
      });
    }
    return excess;
  };
  let { least, most } = TEMPERATURES;
  for (let step = 0; step < TEMPERATURES.halvings; step++) {
    const middle = Math.sqrt(least * most);
    if (overconfidence(middle) > 0) least = middle;
    else most = middle;
  }
  return Math.sqrt(least * most);
}
