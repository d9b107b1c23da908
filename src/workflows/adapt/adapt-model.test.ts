import { expect, test } from 'vitest';
import { quietContext } from '../../base/pool.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import { extendScheme, FORCE_SCHEME, findClass, schemeFromLabels } from '../../wells/schemes.ts';
import { keepLabels, labelledField, rowsByClass } from '../labelled-wells.ts';
import type { Model } from '../model.ts';
import { modelFromText, modelToText } from '../model-file.ts';
import { predictWell } from '../predict.ts';
import { simulatedField } from '../simulated-field.ts';
import { trainModel } from '../train.ts';
import { DEFAULT_TRAIN_OPTIONS, type TrainOptions } from '../train-options.ts';
import { validate } from '../validate.ts';
import { adaptModel } from './adapt-model.ts';
import { inModelClasses } from './local-classes.ts';
import { simulableRareClasses, simulatedWellsFor } from './simulated-rows.ts';

const field = labelledField(await simulatedField({ wells: 3, metres: 300, step: 0.5, missingRuns: false }));
const quick: TrainOptions = { ...DEFAULT_TRAIN_OPTIONS, effort: 'quick', tuning: { rounds: 8 } };
const train = (changes: Partial<TrainOptions> = {}) =>
  trainModel(
    { field: { ...field, wells: field.wells.slice(0, 2) }, options: { ...quick, ...changes } },
    quietContext,
  );
const base = await train();

// In the new well, every fourth stretch of 10 m is a dense, quiet rock that the model has never seen.
const scheme = extendScheme(field.scheme, ['Basalt']);
const basalt = findClass(scheme, 'Basalt');
const isBasalt = (row: number) => row % 80 < 20;
const source = field.wells[2];
const well = {
  ...source,
  labels: source.labels.map((label, row) => (isBasalt(row) ? basalt : label)),
  logs: {
    ...source.logs,
    RHOB: source.logs.RHOB.map((value, row) => (isBasalt(row) ? 3 + value / 50 : value)),
    GR: source.logs.GR.map((value, row) => (isBasalt(row) ? 5 + value / 50 : value)),
  },
};

const adapt = (model: Model, keep: (row: number) => boolean) =>
  adaptModel({ model, field: { scheme, wells: keepLabels([well], () => keep) } }, quietContext);

/** The shares called basalt in the lower half, of the rows that are and of those that are not. */
function basaltShares(model: Model) {
  const { calls } = predictWell(model, well);
  return [true, false].map((truth) => {
    const rows = [...calls.keys()].filter((row) => row >= 300 && isBasalt(row) === truth);
    return rows.filter((row) => calls[row] === basalt).length / rows.length;
  });
}

test.each(['boosted', 'symmetric'] as const)(
  'a %s model learns a new class, and survives its file',
  async (learner) => {
    const start = await train({ learner });
    const text = modelToText(start);
    const { model, newClasses, comparison } = await adapt(start, (row) => row < 300);
    expect(newClasses).toEqual(['Basalt']);
    expect(comparison?.after.accuracy).toBeGreaterThan((comparison?.before.accuracy ?? 1) + 0.1);
    const [found, mistaken] = basaltShares(modelFromText(modelToText(model)));
    expect(found).toBeGreaterThan(0.8);
    expect(mistaken).toBeLessThan(0.05);
    expect(modelToText(start)).toBe(text);
  },
);

test('labels of one rock do not turn everything into it', async () => {
  const [found, mistaken] = basaltShares((await adapt(base, (row) => row < 300 && isBasalt(row))).model);
  expect(found).toBeGreaterThan(0.5);
  expect(mistaken).toBeLessThan(0.1);
});

test('a few metres of labels leave the rest of the well much as it was', async () => {
  const { model } = await adapt(base, (row) => row >= 10 && row < 30);
  const [before, after] = [base, model].map((each) => predictWell(each, well).calls);
  const others = [...before.keys()].filter((row) => row >= 30 && !isBasalt(row));
  expect(others.filter((row) => before[row] === after[row]).length / others.length).toBeGreaterThan(0.85);
  expect(after[15]).toBe(basalt);
});

test('an update is scored only on labels that are new, and 5 m clear of the old', async () => {
  const first = await adapt(base, (row) => row < 200);
  expect((await adapt(first.model, (row) => row < 200)).comparison).toBeNull();
  expect((await adapt(first.model, (row) => row < 400)).comparison?.after.rows).toBe(190);
});

test('centroids move with the labels and keep their number', async () => {
  const start = await train({ recipe: 'manifold', manifold: { method: 'pca', clusters: true } });
  const { model } = await adapt(start, (row) => row < 300);
  const [before, after] = [start, model].map(
    ({ features }) => features.manifold?.electrofacies?.centroids ?? [],
  );
  expect(after).toHaveLength(before.length);
  expect(after).not.toEqual(before);
});

test('a forest is refused', async () => {
  await expect(adapt(await train({ learner: 'forest', tuning: { trees: 2 } }), () => true)).rejects.toThrow(
    /boosted/,
  );
});

test("local names map to the model's classes, and two of them never merge", () => {
  const local = schemeFromLabels(['Claystone', 'Limestone', 'Shale']);
  const mapped = inModelClasses(
    { scheme: local, wells: [{ ...well, labels: Int16Array.of(0, 1, 2, NO_CLASS) }] },
    FORCE_SCHEME,
  );
  expect([...mapped.wells[0].labels]).toEqual([
    12,
    findClass(FORCE_SCHEME, 'Limestone'),
    findClass(FORCE_SCHEME, 'Shale'),
    NO_CLASS,
  ]);
});

test('simulated rows of rare rocks are learned from, and never scored', async () => {
  const classes = field.scheme.classes.length;
  const added = rowsByClass(await simulatedWellsFor(field, 1, quietContext), classes);
  const rare = simulableRareClasses(field);
  expect(rare).not.toEqual([]);
  for (const name of rare) expect(added[findClass(field.scheme, name)]).toBeGreaterThan(10);

  const { scores } = await validate(
    { field, options: { ...quick, simulateRare: true }, folds: 2 },
    quietContext,
  );
  expect(scores.classes.map(({ support }) => support)).toEqual(rowsByClass(field.wells, classes));
  const model = await train({ simulateRare: true });
  expect(model.trainedOn).toEqual(base.trainedOn);
  expect(model.classifier).not.toEqual(base.classifier);
});
