import { expect, test } from 'vitest';
import { inlinePool, quietContext } from '../base/pool.ts';
import { seededRandom } from '../base/random.ts';
import { binMatrix } from './binning.ts';
import { boost } from './boost.ts';
import { columnOf } from './matrix.ts';
import { exactTree, leafOf, randomMatrix } from './naive.test-support.ts';
import { predictTrees, rawScores, softmax } from './predict-trees.ts';
import { boostRegression } from './regression.ts';

const settings = {
  rounds: 4,
  patience: 5,
  maxDepth: 2,
  maxLeaves: Infinity,
  learningRate: 0.3,
  l2: 1,
  minHessian: 1,
  minGain: 0,
  maxStep: 99,
  sampleRows: Infinity,
  columnShare: 1,
};

/** Class 2 where column 1 is missing, else column 0 decides; `noise` of the labels are random. */
async function problem(rows, noise) {
  const random = seededRandom(3);
  const matrix = randomMatrix(rows, 7, random);
  const labels = Int16Array.from({ length: rows }, (_, row) => {
    if (random() < noise) return Math.floor(random() * 3);
    return Number.isNaN(columnOf(matrix, 1)[row]) ? 2 : +(columnOf(matrix, 0)[row] > 17);
  });
  const weights = Float32Array.from(labels, () => 0.5 + random());
  return { matrix, labels, weights, classes: 3, seed: 1, binned: await binMatrix(matrix, {}, inlinePool) };
}

test('without sampling, weighted boosting equals a naive exact booster', async () => {
  const input = await problem(200, 0.3);
  const { matrix, labels, weights } = input;
  const { ensemble, probabilities } = await boost(input, settings, quietContext);

  const total = weights.reduce((sum, weight) => sum + weight);
  const share = (output) =>
    weights.reduce((sum, weight, row) => sum + weight * (labels[row] === output), 0) / total;
  const scores = Float32Array.from({ length: 600 }, (_, at) => Math.log(share(Math.floor(at / 200))));
  for (let round = 0; round < settings.rounds; round++) {
    const current = softmax(scores.slice(), 3);
    for (const output of [0, 1, 2]) {
      const own = Float64Array.from(current.subarray(output * 200, (output + 1) * 200));
      const gradients = own.map((p, row) => weights[row] * (p - (labels[row] === output)));
      const hessians = own.map((p, row) => weights[row] * p * (1 - p));
      exactTree(matrix, gradients, hessians, settings).forEach((value, row) => {
        scores[output * 200 + row] += value;
      });
    }
  }
  const predicted = predictTrees(ensemble, matrix);
  softmax(scores, 3).forEach((expected, at) => {
    expect(predicted[at]).toBeCloseTo(expected, 4);
    expect(probabilities[at]).toBeCloseTo(expected, 4);
  });
});

test('mask prediction equals walking each row, across chunks and ragged last words', async () => {
  const { ensemble } = await boost(await problem(400, 0.3), { ...settings, maxDepth: 6 }, quietContext);
  for (const rows of [1, 31, 32, 33, 8192 + 45]) {
    const matrix = randomMatrix(rows, 7, seededRandom(rows));
    const expected = Float64Array.from({ length: 3 * rows }, (_, at) => ensemble.base[Math.floor(at / rows)]);
    for (const tree of ensemble.trees) {
      for (let row = 0; row < rows; row++)
        expected[tree.output * rows + row] += tree.value[leafOf(tree, matrix, row)];
    }
    const errors = rawScores(ensemble, matrix).map((score, at) => Math.abs(score - expected[at]));
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  }
});

test('sampled boosting learns the rule, and one seed gives one model on any number of lanes', async () => {
  const input = await problem(5000, 0);
  const sampled = { ...settings, rounds: 30, sampleRows: 300, columnShare: 0.5 };
  const one = await boost(input, sampled, quietContext);
  const three = await boost(input, sampled, { ...quietContext, pool: { ...inlinePool, size: 3 } });
  expect(three.ensemble).toEqual(one.ensemble);
  expect((await boost({ ...input, seed: 2 }, sampled, quietContext)).ensemble).not.toEqual(one.ensemble);
  const probabilities = predictTrees(one.ensemble, input.matrix);
  expect(input.labels.every((label, row) => probabilities[label * 5000 + row] > 0.5)).toBe(true);
});

test('early stopping keeps the best round, and held-out labels shape no tree', async () => {
  const input = await problem(600, 0.6);
  const heldOut = Uint8Array.from(input.labels, (_, row) => +(row >= 300));
  const long = { ...settings, rounds: 200, maxDepth: 6 };
  const losses = [];
  const report = ({ detail }) => losses.push(detail.heldOut);
  const { rounds, ensemble } = await boost({ ...input, heldOut }, long, { pool: inlinePool, report });
  expect(rounds).toBe(losses.indexOf(Math.min(...losses)) + 1);
  expect(losses).toHaveLength(rounds + settings.patience);

  const labels = input.labels.map((label, row) => (heldOut[row] ? (label + 1) % 3 : label));
  const relabelled = await boost({ ...input, labels, heldOut }, long, quietContext);
  expect(relabelled.ensemble.trees.slice(0, 3)).toEqual(ensemble.trees.slice(0, 3));
});

test('regression fits a step in one column', async () => {
  const { matrix, binned } = await problem(500, 0);
  const targets = columnOf(matrix, 0).map((value) => (value > 20 ? 30 : 10));
  const fitted = predictTrees(
    boostRegression(binned, targets, { ...settings, rounds: 40, rowShare: 0.8 }, 1),
    matrix,
  );
  expect(Math.max(...fitted.map((value, row) => Math.abs(value - targets[row])))).toBeLessThan(0.01);
});
