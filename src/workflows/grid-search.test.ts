import { expect, test } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { gridPoints } from './grid-search.ts';
import { simulatedField } from './simulated-field.ts';
import { DEFAULT_TRAIN_OPTIONS } from './train-options.ts';
import { trainModel } from './train.ts';

const options = { ...DEFAULT_TRAIN_OPTIONS, recipe: 'baseline', effort: 'quick', gridSearch: true };

test('the grid is the defaults and every combination of what the user left free', () => {
  expect(gridPoints({ ...options, learner: 'svm' })).toHaveLength(21);
  expect(gridPoints({ ...options, learner: 'forest', tuning: { minLeafRows: 4 } })).toEqual([
    {},
    { maxFeatures: 1 },
    { maxFeatures: 3 },
    { maxFeatures: 6 },
  ]);
});

test('the search finds the only rate at which one round overturns the prior, and the model records it', async () => {
  const field = await simulatedField({ wells: 3, metres: 100, step: 1 });
  const wells = field.wells.map((well) => {
    const GR = Float32Array.from(well.depth, (_, row) => (row * 37) % 100);
    return { ...well, logs: { GR }, labels: Int16Array.from(GR, (value) => +(value >= 75)) };
  });
  // Odds of 1 to 3 are 1.1 in the logarithm, and each class's tree moves them by at most 1.2 times the rate.
  const tuning = { rounds: 1, maxDepth: 2, maxStep: 1.2, l2: 0.1, columnShare: 1 };
  const model = await trainModel(
    { field: { ...field, wells }, options: { ...options, tuning } },
    quietContext,
  );
  expect(model.options.tuning).toEqual({ ...tuning, learningRate: 0.5 });
  expect(Math.max(...model.classifier.trees[0].value)).toBeCloseTo(0.6);
});
