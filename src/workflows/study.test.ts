import { expect, test } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { labelBalance } from './label-balance.ts';
import { featureMatrix } from './predict.ts';
import { simulatedField } from './simulated-field.ts';
import { comparisonTable, studyTables } from './study-tables.ts';
import { runStudy } from './study.ts';
import { DEFAULT_TRAIN_OPTIONS } from './train-options.ts';
import { trainModel } from './train.ts';
import { validate } from './validate.ts';

const full = await simulatedField({ wells: 3, metres: 300, step: 1, missingRuns: false });
const [first, ...others] = full.wells;
const field = { ...full, wells: [{ ...first, logs: { GR: first.logs.GR } }, ...others] };
const options = { ...DEFAULT_TRAIN_OPTIONS, effort: 'quick', curves: ['GR', 'RHOB', 'NPHI'] };
const study = await runStudy(
  { field, options, folds: 3, tables: ['ablation', 'completeness'] },
  quietContext,
);

test("a variant's scores are those of validating it alone, and the variants differ", async () => {
  const alone = await validate({ field, folds: 3, options: { ...options, recipe: 'rfe' } }, quietContext);
  expect(study.runs.full.scores).toEqual(alone.scores);
  expect(new Set(Object.values(study.runs).map(({ scores }) => scores.weightedF1)).size).toBe(5);
});

test('the well that lacks two curves of three is the incomplete one at every limit', () => {
  expect(study.groups.map(({ wells }) => wells)).toEqual([2, 1, 2, 1, 2, 1]);
  expect(study.groups[1].scores.baseline).toEqual(
    study.runs.baseline.wells.find(({ id }) => id === first.id).scores,
  );
  expect(labelBalance({ field }).wells.at(-1).name).toBe(first.name);
});

test("the tables hold our figures, and the paper's only when asked", () => {
  const ours = study.runs.full.scores.weightedF1.toFixed(3);
  expect(studyTables(study, false)[0].rows[3].slice(0, 2)).toEqual(['Features and weights', ours]);
  expect(studyTables(study, true)[0].rows[3][1]).toBe(`${ours} (0.727)`);
});

test('runs are tested against each other only on the same folds', () => {
  const { baseline, full: both } = study.runs;
  expect(comparisonTable(baseline, both).rows[0][4]).toMatch(/0\.\d{3}/);
  const reshuffled = { ...both, wells: both.wells.map((well) => ({ ...well, fold: (well.fold + 1) % 3 })) };
  expect(comparisonTable(baseline, reshuffled).rows[0][4]).toBe('');
});

test('interpolation fills a gap with a line, and an absent curve with the training mean', async () => {
  const model = await trainModel(
    { field, options: { ...options, recipe: 'baseline', fillGaps: true, tuning: { rounds: 1 } } },
    quietContext,
  );
  const well = {
    ...first,
    depth: Float64Array.of(0, 1, 2, 4, 5),
    logs: { GR: Float32Array.of(NaN, 10, NaN, 40, NaN) },
  };
  const { values } = featureMatrix(model, well);
  const column = (key) =>
    values.subarray(5 * model.features.specs.findIndex(({ curve }) => curve === key)).slice(0, 5);
  expect([...column('GR')]).toEqual([10, 10, 20, 40, 40]);
  expect(column('RHOB')[2]).toBeCloseTo(model.features.curves.find(({ key }) => key === 'RHOB').mean);
});
