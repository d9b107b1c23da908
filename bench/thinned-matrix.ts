import { sharedArray, sharedCopy } from '../src/base/shared-array.ts';
import type { FeatureSet } from '../src/features/feature-set.ts';
import { columnOf, type Matrix } from '../src/learn/matrix.ts';
import type { LabelledWell } from '../src/workflows/labelled-wells.ts';
import { featureMatrix } from '../src/workflows/predict.ts';

/** The features and labels of every `stride`-th row of the wells. */
export function thinnedMatrix(
  wells: LabelledWell[],
  features: FeatureSet,
  stride: number,
): { matrix: Matrix; labels: Int16Array } {
  const chosen = wells.map(({ labels }) =>
    Int32Array.from(labels.keys()).filter((row) => row % stride === 0 && labels[row] >= 0),
  );
  const labels = sharedCopy(
    Int16Array,
    wells.flatMap((well, at) => Array.from(chosen[at], (row) => well.labels[row])),
  );
  const columns = features.specs.length;
  const matrix = { rows: labels.length, columns, values: sharedArray(Float32Array, labels.length * columns) };
  let start = 0;
  wells.forEach((well, at) => {
    const part = featureMatrix({ features }, well, chosen[at]);
    for (let column = 0; column < columns; column++)
      columnOf(matrix, column).set(columnOf(part, column), start);
    start += part.rows;
  });
  return { matrix, labels };
}
