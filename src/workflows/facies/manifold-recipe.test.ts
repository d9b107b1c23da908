import { mean } from 'd3';
import { expect, test } from 'vitest';
import { quietContext } from '../../base/pool.ts';
import { fitModel } from '../fit-model.ts';
import { keepLabels } from '../labelled-wells.ts';
import { modelFromText, modelToText } from '../model-file.ts';
import { featureMatrix, predictWell } from '../predict.ts';
import { simulatedField } from '../simulated-field.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../train-options.ts';
import { validate } from '../validate.ts';
import { runFeatureGrid } from './feature-grid.ts';

const field = await simulatedField({ wells: 3, metres: 150, step: 0.5, missingRuns: false });
const { scheme } = field;
const [unseen, ...wells] = field.wells;
const OPTIONS = { ...DEFAULT_TRAIN_OPTIONS, recipe: 'manifold', learner: 'forest', effort: 'quick' };
const fit = (training, options = {}) =>
  fitModel({ scheme, wells: training }, { ...OPTIONS, ...options }, quietContext);
const model = await fit(wells);
const kindsOf = ({ features }) => [...new Set(features.specs.map(({ kind }) => kind))];

test('the model file predicts a new well as the model does, and better than its commonest rock would', () => {
  const { calls } = predictWell(modelFromText(modelToText(model)), unseen);
  expect(calls).toEqual(predictWell(model, unseen).calls);
  const shareOf = (call) => mean(unseen.labels, (label, row) => Number(label === call(row)));
  expect(shareOf((row) => calls[row])).toBeGreaterThan(
    Math.max(...scheme.classes.map((_, label) => shareOf(() => label))),
  );
});

test('each row is in exactly one cluster', () => {
  const { rows, values } = featureMatrix(model, unseen);
  const columns = [...model.features.specs.keys()].filter(
    (column) => model.features.specs[column].kind === 'cluster',
  );
  for (let row = 0; row < rows; row++)
    expect(columns.map((column) => values[column * rows + row]).filter(Boolean)).toEqual([1]);
});

test('a tool that reads high is matched to the key well', () => {
  const high = { ...unseen, logs: { ...unseen.logs, GR: unseen.logs.GR.map((value) => 1.3 * value + 20) } };
  const [calls, expected] = [high, unseen].map((well) => predictWell(model, well).calls);
  expect(mean(calls, (call, row) => Number(call === expected[row]))).toBeGreaterThan(0.98);
});

test('rows without a label are no landmarks', async () => {
  const few = keepLabels(wells, () => (row) => row % 10 === 0);
  const { positions } = (await fit(few)).features.manifold.electrofacies.embedding;
  expect(positions.length / 2).toBeLessThanOrEqual(62);
});

test.each([
  ['raw', false, ['matched']],
  ['raw', true, ['matched', 'cluster']],
  ['pca', false, ['matched', 'embedding']],
  ['tsne', true, ['matched', 'embedding', 'cluster']],
])('variant %s, clusters %s', async (method, clusters, kinds) => {
  expect(kindsOf(await fit(wells, { manifold: { method, clusters } }))).toEqual(kinds);
});

test('a cell of the grid is what validating that variant gives', async () => {
  const plan = { methods: ['pca'], learners: ['forest'], seeds: 1, folds: 2, effort: 'quick' };
  const { cells } = await runFeatureGrid({ field, plan }, quietContext);
  expect(new Set(cells.map(({ split, drilling, clusters }) => `${split} ${drilling} ${clusters}`)).size).toBe(
    8,
  );
  const cell = cells.find(({ split, drilling, clusters }) => split === 'wells' && drilling && !clusters);
  const options = { ...OPTIONS, manifold: { method: 'pca', clusters: false } };
  expect(cell.runs).toEqual([(await validate({ field, options, folds: 2 }, quietContext)).scores]);
});
