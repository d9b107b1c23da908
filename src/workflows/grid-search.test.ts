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

test('the search finds the narrow kernel that thin bands of a curve need, and the model records it', async () => {
  const field = await simulatedField({ wells: 3, metres: 100, step: 1 });
  const wells = field.wells.map((well) => {
    const GR = Float32Array.from(well.depth, (_, row) => (row * 37) % 100);
    return { ...well, logs: { GR }, labels: Int16Array.from(GR, (value) => Math.floor(value / 20) % 2) };
  });
  const input = {
    field: { ...field, wells },
    options: { ...options, learner: 'svm', tuning: { cost: 50, sampleRows: 150 } },
  };
  const { options: chosen, classifier } = await trainModel(input, quietContext);
  expect(chosen.tuning).toEqual({ cost: 50, sampleRows: 150, gamma: 1 });
  expect(classifier.gamma).toBe(1);
});
