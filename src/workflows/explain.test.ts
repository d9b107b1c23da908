import { expect, test } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { predictClasses } from '../learn/learners.ts';
import { rawScores, softmax } from '../learn/predict-trees.ts';
import { calibrate } from './decision.ts';
import { curveImportance, explainRow } from './explain.ts';
import { featureTable, modelToXgboost } from './export-xgboost.ts';
import { featureMatrix, predictRows, predictWell } from './predict.ts';
import { simulatedField } from './simulated-field.ts';
import { DEFAULT_TRAIN_OPTIONS } from './train-options.ts';
import { trainModel } from './train.ts';

const field = await simulatedField({ wells: 3, metres: 300, step: 1, missingRuns: false });
const train = (changes) =>
  trainModel(
    {
      field,
      options: {
        ...DEFAULT_TRAIN_OPTIONS,
        effort: 'quick',
        tuning: { rounds: 8, sampleRows: 300 },
        ...changes,
      },
    },
    quietContext,
  );
const model = await train({});
const [well] = field.wells;
const { RHOB: _, ...otherLogs } = well.logs;
const withoutDensity = { ...well, logs: otherLogs };
const label = well.labels[100];

test('contributions account for the whole difference in score between two rows', () => {
  const total = (shown, row) =>
    explainRow({ model, well: shown, row, label }).contributions.reduce(
      (sum, each) => sum + each.ofValues + each.ofAbsence,
      0,
    );
  const score = (shown, row) =>
    rawScores(model.classifier, featureMatrix(model, shown, Int32Array.of(row)))[label];
  expect(total(well, 100) - total(withoutDensity, 250)).toBeCloseTo(
    score(well, 100) - score(withoutDensity, 250),
    4,
  );
});

test('what an absent curve contributed is put down to its absence, not to the curves it is combined with', () => {
  const find = (shown, curve) =>
    explainRow({ model, well: shown, row: 100, label }).contributions.find(({ source }) => source === curve);
  expect(find(well, 'RHOB')).toMatchObject({ reading: well.logs.RHOB[100], ofAbsence: 0 });
  expect(find(withoutDensity, 'RHOB')).toMatchObject({ reading: null, ofValues: 0 });
  expect(find(withoutDensity, 'RHOB').ofAbsence).not.toBe(0);
  expect(find(withoutDensity, 'NPHI').ofAbsence).toBe(0);
});

test('importance is shared out among the curves', () => {
  const shares = curveImportance({ model });
  expect(shares.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  expect(shares.slice(0, 4).map(({ source }) => source)).toContain('GR');
});

test("the exported trees, walked by XGBoost's rules over the exported table, give the calibrated probabilities", async () => {
  const tempered = { ...model, decision: { ...model.decision, temperature: 2.5 } };
  const { learner } = JSON.parse(modelToXgboost({ model: tempered }));
  const { trees, tree_info: outputs } = learner.gradient_booster.model;
  const lines = (await featureTable({ model, wells: [withoutDensity] }, quietContext).text())
    .trim()
    .split('\n')
    .slice(1);
  const classes = model.scheme.classes.length;
  const scores = new Float32Array(classes * lines.length);
  lines.forEach((line, row) => {
    const cells = line.split(',').slice(2);
    for (const tree of trees) {
      let node = 0;
      while (tree.left_children[node] >= 0) {
        const cell = cells[tree.split_indices[node]];
        const goesLeft =
          cell === ''
            ? tree.default_left[node]
            : Math.fround(cell) < Math.fround(tree.split_conditions[node]);
        node = (goesLeft ? tree.left_children : tree.right_children)[node];
      }
      scores[outputs[tree.id] * lines.length + row] += tree.split_conditions[node];
    }
  });
  const ours = predictClasses(model.classifier, featureMatrix(model, withoutDensity));
  calibrate(ours, well.depth.length, tempered.decision);
  expect(Math.max(...softmax(scores, classes).map((share, at) => Math.abs(share - ours[at])))).toBeLessThan(
    1e-5,
  );
});

test('a support vector machine is refused by name', async () => {
  const svm = await train({ learner: 'svm', recipe: 'baseline' });
  expect(() => curveImportance({ model: svm })).toThrow('support vector machine');
  expect(() => modelToXgboost({ model: svm })).toThrow('learner is svm');
});

test('a symmetric model with tops predicts a short well after a long one, and explains it by its inputs', async () => {
  const symmetric = await train({ learner: 'symmetric' });
  expect(symmetric.classifier.kind).toBe('encoded-trees');
  const { calls } = predictWell(symmetric, well);
  expect(predictRows(symmetric, well, Int32Array.of(100)).calls[0]).toBe(calls[100]);
  const { contributions } = explainRow({ model: symmetric, well, row: 100, label });
  expect(contributions.map(({ source }) => source)).toContain('tops');
});
