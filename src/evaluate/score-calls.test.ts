import { expect, test } from 'vitest';
import type { Scheme } from '../wells/scheme.ts';
import { reliability } from './calibration.ts';
import { boundaryRows, scoreCalls } from './score-calls.ts';
import { pairedTTest } from './t-test.ts';

const scheme: Scheme = {
  classes: ['a', 'b', 'c'].map((name, code) => ({ code, name, colour: '#000000', pattern: 'solid' })),
  penalty: [
    [0, 2, 4],
    [2, 0, 3],
    [4, 3, 0],
  ],
};

const part = (labels: number[], calls: number[], depth = [...labels.keys()]) => ({
  labels: Int16Array.from(labels),
  calls: Int16Array.from(calls),
  depth: Float64Array.from(depth),
});

test('scores a worked example, where no call is wrong at the worst cost', () => {
  const scores = scoreCalls([part([0, 0, 0, 0, 1, 1, -1], [0, 0, 1, -1, 1, 2, 0])], scheme);
  expect(scores.rows).toBe(6);
  expect(scores.confusion).toEqual([
    [2, 1, 0],
    [0, 1, 1],
    [0, 0, 0],
  ]);
  expect(scores.uncalled).toEqual([1, 0, 0]);
  expect(scores.accuracy).toBe(0.5);
  expect(scores.weightedF1).toBeCloseTo((4 * (2 / 3) + 2 * 0.5) / 6);
  expect(scores.macroF1).toBeCloseTo((2 / 3 + 0.5 + 0) / 3);
  expect(scores.balancedAccuracy).toBe(0.5);
  expect(scores.penalty).toBeCloseTo(-(2 + 4 + 3) / 6);
  expect(scores.boundaryF1).toBeCloseTo(2 / 3 / 3);
});

test('a boundary marks the row above it, the one above that, and the row below', () => {
  const { labels, depth } = part([0, 0, 0, 1, 1, 1], []);
  expect([...boundaryRows(labels, depth)]).toEqual([0, 1, 1, 1, 0, 0]);
});

test('boundaries cross neither wells nor depth gaps', () => {
  expect(scoreCalls([part([0, 0], [0, 0]), part([1, 1], [1, 1])], scheme).boundaryF1).toBeNull();
  const { labels, depth } = part([0, 0, 0, 1, 2, 2], [], [0, 1, 2, 50, 51, 52]);
  expect([...boundaryRows(labels, depth)]).toEqual([0, 0, 0, 1, 1, 0]);
});

test('calibration error weighs each bin by its rows', () => {
  const confidence = Float32Array.of(1, 0.9375, 0.9375, 0.5, NaN);
  const { bins, error } = reliability([{ ...part([0, 0, 0, 1, 1], [0, 0, 1, 1, -1]), confidence }]);
  expect(bins.map(({ rows }) => rows)).toEqual([1, 3]);
  expect(error).toBeCloseTo((0.5 + (2.875 - 2)) / 4);
});

test("the paired t-test gives SciPy's p-values", () => {
  const one = [0.71, 0.74, 0.69, 0.77, 0.72, 0.7];
  const other = [0.7, 0.7, 0.7, 0.72, 0.69, 0.66];
  const scipy = [0.34404173925, 0.45566894605, 0.20074537614, 0.08977587078, 0.03371582769];
  scipy.forEach((p, at) => expect(pairedTTest(one.slice(0, at + 2), other)?.p).toBeCloseTo(p, 9));
  expect(pairedTTest(one, one)?.p).toBe(1);
  expect(pairedTTest([1, null], [0, 0])).toBeNull();
});
