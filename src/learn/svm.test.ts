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
// Its sigmoids are fitted on random folds, as ours are, so these are means over 20 seeds.
const probabilities = [
  [0.214, 0.775, 0.012],
  [0.012, 0.657, 0.331],
  [0.042, 0.462, 0.496],
  [0.937, 0.034, 0.029],
  [0.039, 0.481, 0.481],
  [0.013, 0.195, 0.792],
  [0.88, 0.099, 0.021],
  [0.296, 0.597, 0.106],
];

test("decision values are scikit-learn's, and probabilities near them", async () => {
  const svm = await fitSvm(data, rows, settings, quietContext);
  const ours = [];
  forEachDecision(svm, matrix, (_, ofRow) => ours.push(...ofRow));
  decisions.flat().forEach((value, at) => expect(ours[at]).toBeCloseTo(value, 2));
  const predicted = new Float32Array(3 * 240);
  for (let seed = 0; seed < 20; seed++) {
    const fitted = await fitSvm({ ...data, seed }, rows, settings, quietContext);
    predictSvm(fitted, matrix).forEach((share, at) => (predicted[at] += share / 20));
  }
  probabilities.forEach((ofRow, row) => {
    ofRow.forEach((value, output) =>
      expect(Math.abs(predicted[output * 240 + row] - value)).toBeLessThan(0.03),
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
