import { expect, test } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { fingerprintOf } from '../wells/fingerprint.ts';
import { assignFolds } from './folds.ts';

function well(name, seed, labelled = true) {
  const random = seededRandom(seed);
  const depth = Float64Array.from({ length: 600 }, (_, row) => 1000 + row / 2);
  const logs = { GR: Float32Array.from(depth, () => 150 * random()) };
  const labels = labelled ? new Int16Array(600).fill(-1, 0, 100) : null;
  return { id: name, name, depth, logs, labels, fingerprint: fingerprintOf(depth, logs) };
}

const wells = ['15/9-13', '15/9-F-1 A', '15/91-3', '16/2-6'].map((name, seed) => well(name, seed));
const byWell = (folds) => folds.rowFolds.map((ofRows) => ofRows.at(-1));

test('folds hold whole wells, whatever order they come in, and no unlabelled row', () => {
  const folds = assignFolds([...wells, well('bare', 9, false)], 2, 1);
  expect(byWell(folds).toSorted((one, other) => one - other)).toEqual([-1, 0, 0, 1, 1]);
  expect(new Set(folds.rowFolds[0])).toEqual(new Set([-1, byWell(folds)[0]]));
  expect(byWell(assignFolds(wells.toReversed(), 2, 1)).reverse()).toEqual(byWell(folds).slice(0, 4));
  expect(assignFolds(wells, 10, 1).count).toBe(4);
});

test('copies of a well share a fold', () => {
  const folds = assignFolds([...wells, well('copy', 0)], 'leave-one-out', 1);
  expect(folds.count).toBe(4);
  expect(byWell(folds)[4]).toBe(byWell(folds)[0]);
});

test('one labelled well is split in depth blocks, and so is its copy', () => {
  const { kind, rowFolds } = assignFolds([wells[0], well('copy', 0)], 5, 1);
  expect(kind).toBe('blocks');
  expect([...rowFolds[0]]).toEqual(Array.from({ length: 600 }, (_, row) => Math.floor(row / 100) - 1));
  expect(rowFolds[1]).toEqual(rowFolds[0]);
});

test('random folds are equal fifths of the labelled rows', () => {
  const rows = assignFolds(wells, 'random', 1).rowFolds.flatMap((ofRows) => [...ofRows]);
  expect([-1, 0, 4].map((fold) => rows.filter((each) => each === fold).length)).toEqual([400, 400, 400]);
});

test('a table is matched across spellings, and its faults are refused by name', () => {
  const table = [
    ['NO 15/9-13', 10],
    ['15_9_f01a', 2],
    ['15/91-3', 2],
    ['16/2-6 ', 10],
  ].map(([name, fold]) => ({ well: name, fold }));
  expect(byWell(assignFolds(wells, table, 1))).toEqual([1, 0, 0, 1]);
  expect(() => assignFolds(wells, table.slice(1), 1)).toThrow('no fold for 15/9-13');
  expect(() => assignFolds(wells.slice(1), table, 1)).toThrow('no labels: NO 15/9-13');
  expect(() => assignFolds([...wells, well('copy', 0)], [...table, { well: 'copy', fold: 2 }], 1)).toThrow(
    '15/9-13 = copy',
  );
});
