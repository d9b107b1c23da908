import { Refusal } from '../base/refusal.ts';
import { moments, quantile, sortedPresent } from '../base/statistics.ts';
import type { CurveStatistics } from '../features/feature-set.ts';
import { logarithms } from '../features/well-frame.ts';
import { familyById, familyOf, mnemonicKey } from '../wells/families.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import type { LabelledWell } from './labelled-wells.ts';
import type { TrainOptions } from './train-options.ts';

/** Paper 1 drops curves that are over 90% missing. */
const LEAST_COVERAGE = 0.1;
/** Beyond this many curves, the best covered are kept. */
const MOST_CURVES = 60;
/** Statistics are taken on about this many rows. The paper's recipes take them on all. */
const SAMPLE_ROWS = 100_000;

/** Every `stride`-th row's reading, where it has a label. */
function labelledReadings(wells: LabelledWell[], key: string, stride: number): Float32Array {
  const readings = new Float32Array(
    wells.reduce((sum, { labels }) => sum + Math.ceil(labels.length / stride), 0),
  );
  let count = 0;
  for (const { logs, labels } of wells) {
    const values = logs[key];
    for (let row = 0; values && row < values.length; row += stride) {
      if (labels[row] !== NO_CLASS && !Number.isNaN(values[row])) readings[count++] = values[row];
    }
  }
  return readings.subarray(0, count);
}

function spansDecades(readings: Float32Array): boolean {
  const sorted = sortedPresent(readings, 2000);
  return sorted[0] > 0 && quantile(sorted, 0.99) > 20 * quantile(sorted, 0.5);
}

/** The keys behind the names that a user gave, which may be mnemonics in any case. */
export function namedCurves(names: string[], available: string[]): string[] {
  const keys = names.map((name) => {
    const key = [name, mnemonicKey(name), familyOf(name)?.id].find((key) =>
      available.some((known) => known === key),
    );
    if (key === undefined)
      throw new Refusal(`The wells have no usable curve ${name}. They have ${available.join(', ')}.`);
    return key;
  });
  return [...new Set(keys)];
}

export function curveKeys(wells: readonly Pick<LabelledWell, 'logs'>[]): string[] {
  return [...new Set(wells.flatMap(({ logs }) => Object.keys(logs)))].sort();
}

/** The curves to learn from, best covered first, with statistics from labelled training rows only. */
export function chooseCurves(
  wells: LabelledWell[],
  labelledRows: number,
  options: TrainOptions,
): CurveStatistics[] {
  const isRobust = options.recipe === 'robust';
  const stride = isRobust ? Math.ceil(labelledRows / SAMPLE_ROWS) : 1;
  const available = curveKeys(wells);
  // Mud weight identifies the well rather than the rock.
  const keys = options.curves
    ? available.filter((key) => options.curves?.includes(key))
    : available.filter((key) => !isRobust || key !== 'MUDWEIGHT');
  const chosen = keys
    .map((key) => {
      const readings = labelledReadings(wells, key, stride);
      const family = familyById(key);
      const logarithmic = isRobust && (family?.logarithmic ?? spansDecades(readings));
      return {
        key,
        unit: family?.unit ?? '',
        logarithmic,
        ...moments(logarithmic ? logarithms(readings) : readings),
      };
    })
    .filter(({ count }) => count > 0 && (options.curves || count * stride >= LEAST_COVERAGE * labelledRows))
    .sort((one, other) => other.count - one.count)
    .slice(0, MOST_CURVES)
    .map(({ key, unit, logarithmic, mean, deviation }) => ({ key, unit, logarithmic, mean, deviation }));
  if (chosen.length === 0)
    throw new Refusal('No curve has readings at the labelled depths, so there is nothing to learn from.');
  return chosen;
}
