// Training rows that the options leave out. Scored rows are never cleaned.
import { Refusal } from '../base/refusal.ts';
import { logarithms } from '../features/well-frame.ts';
import { isLogarithmic } from '../wells/families.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import { curveKeys } from './choose-curves.ts';
import { keepLabels, type LabelledField, type LabelledWell } from './labelled-wells.ts';
import type { TrainOptions } from './train-options.ts';

/** Paper 2's limit, in deviations from the mean of the row's own class. */
const OUTLIER_Z = 3;

/** Per well, 1 for rows that are outliers of their class on any of the curves. */
function classOutliers(wells: LabelledWell[], curves: string[], classes: number): Uint8Array[] {
  const outliers = wells.map(({ labels }) => new Uint8Array(labels.length));
  for (const curve of curves) {
    const series = wells.map(({ logs }) =>
      curve in logs && isLogarithmic(curve) ? logarithms(logs[curve]) : (logs[curve] ?? []),
    );
    const eachReading = (visit: (value: number, label: number, well: number, row: number) => void): void =>
      wells.forEach(({ labels }, well) => {
        const values = series[well];
        for (let row = 0; row < values.length; row++) {
          if (labels[row] !== NO_CLASS && !Number.isNaN(values[row]))
            visit(values[row], labels[row], well, row);
        }
      });
    const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(classes));
    eachReading((value, label) => {
      counts[label]++;
      sums[label] += value;
    });
    eachReading((value, label) => {
      squares[label] += (value - sums[label] / counts[label]) ** 2;
    });
    eachReading((value, label, well, row) => {
      if ((value - sums[label] / counts[label]) ** 2 * counts[label] > OUTLIER_Z ** 2 * squares[label])
        outliers[well][row] = 1;
    });
  }
  return outliers;
}

export function cleanRows(
  field: LabelledField,
  { skipFlags, cleanOutliers, recipe, curves }: TrainOptions,
): LabelledField {
  let { wells } = field;
  if (skipFlags) wells = keepLabels(wells, (well) => (row) => !(field.wells[well].flags[row] & skipFlags));
  if (cleanOutliers || recipe === 'manifold') {
    const outliers = classOutliers(wells, curves ?? curveKeys(wells), field.scheme.classes.length);
    wells = keepLabels(wells, (well) => (row) => !outliers[well][row]);
  }
  if (wells.length === 0)
    throw new Refusal('Every labelled row is flagged, and flagged rows are left out of training.');
  return { ...field, wells };
}
