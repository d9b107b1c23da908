import { expect, test } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { forEachDecision, predictSvm } from './svm-predict.ts';
import { couplePairs } from './svm-solver.ts';
import { fitSvm, stratify } from './svm.ts';

const rows = new Int32Array(240).map((_, row) => row);
const labels = Int16Array.from(rows, (row) => row % 3);
const values = Float32Array.from([
  ...Array.from(rows, (row) => Math.sin(row * 1.7) + labels[row] * 0.8),
  ...Array.from(rows, (row) => 2 * Math.cos(row * 2.3) + 2 * (labels[row] === 1)),
]);
const matrix = { rows: 240, columns: 2, values };
const data = {
  matrix,
  labels,
  classes: 3,
  weights: new Float32Array(240).fill(1),
  categorical: [],
  sentinels: [-999],
  seed: 1,
};
const settings = { cost: 5, gamma: 0.5, sampleRows: 1000 };

// The first eight rows through scikit-learn's StandardScaler and SVC(C=5, gamma=0.5, probability=True).
const decisions = [
  [-0.9374, 2.5134, 2.2036],
  [-2.2448, -2.9153, 0.2936],
  [-1.1547, -2.6572, -0.1595],
  [1.96, 1.6861, 3.0288],
  [-1.2489, -2.671, -0.1196],
  [-2.5843, -2.1367, -1.0006],
  [1.1902, 1.8455, 3.592],
  [-0.5782, 0.6158, 0.9692],
];
const probabilities = [
  [0.201, 0.782, 0.017],
  [0.009, 0.615, 0.376],
  [0.037, 0.439, 0.524],
  [0.949, 0.023, 0.028],
  [0.033, 0.456, 0.511],
  [0.011, 0.202, 0.786],
  [0.902, 0.078, 0.02],
  [0.292, 0.585, 0.123],
];

test("decision values are scikit-learn's, and probabilities near them", async () => {
  const svm = await fitSvm(data, rows, settings, quietContext);
  const ours = [];
  forEachDecision(svm, matrix, (_, ofRow) => ours.push(...ofRow));
  decisions.flat().forEach((value, at) => expect(ours[at]).toBeCloseTo(value, 2));
  // Each fits its sigmoids on its own random folds.
  const predicted = predictSvm(svm, matrix);
  probabilities.forEach((ofRow, row) => {
    ofRow.forEach((value, output) =>
      expect(Math.abs(predicted[output * 240 + row] - value)).toBeLessThan(0.05),
    );
  });
});

test('a sentinel counts as a missing value', async () => {
  const svm = await fitSvm(data, rows, settings, quietContext);
  const predict = (value) => predictSvm(svm, { rows: 1, columns: 2, values: Float32Array.of(0.3, value) });
  expect(predict(-999)).toEqual(predict(NaN));
});

test('coupling recovers the shares behind consistent pairs', () => {
  const shares = [0.6, 0.3, 0.08, 0.02];
  const wins = Float64Array.from(
    shares.flatMap((one) => shares.map((other) => (one === other ? 0 : one / (one + other)))),
  );
  couplePairs(wins, 4).forEach((share, at) => expect(share).toBeCloseTo(shares[at], 3));
});

test("the cap keeps a rare class's rows, and each class's share of the weight", () => {
  const strata = stratify({ ...data, labels: labels.map((_, row) => +(row < 6)) }, rows, 60);
  expect(strata.map((stratum) => stratum.rows.length)).toEqual([54, 6, 0]);
  expect(strata[1].weights.reduce((sum, weight) => sum + weight) / 60).toBeCloseTo(6 / 240);
});
