import { expect, test } from 'vitest';
import { paperSpecs } from './paper-features.ts';
import { columnFor, wellOf } from './wells.test-support.ts';

// A gap lies between 104 and 120 m. 51 is over five deviations from the mean, and 50 is not.
const well = wellOf([100, 101, 102, 103, 104, 120, 121], {
  A: [1, 3, NaN, 51, 50, 7, 11],
  B: [NaN, NaN, NaN, 0, 0, 0, 99],
});

test('a window holds sentinels for missing and outlying readings, and stops at a gap', () => {
  expect(columnFor(well, { kind: 'window', curve: 'A', size: 0 })).toEqual([1, 3, -999, -777, 50, 7, 11]);
  expect(columnFor(well, { kind: 'window', curve: 'A', size: 1 })).toEqual([
    3, -999, -777, 50, -999, 11, -999,
  ]);
  expect(columnFor(well, { kind: 'window', curve: 'A', size: -2 })).toEqual([
    -999, -999, 1, 3, -999, -999, -999,
  ]);
  expect(columnFor(well, { kind: 'window', curve: 'C', size: 0 })).toEqual(Array(7).fill(-999));
});

test('a gradient across a sentinel or a gap is missing', () => {
  expect(columnFor(well, { kind: 'gradient', curve: 'A' })).toEqual([
    -999,
    expect.closeTo(2),
    -999,
    -999,
    -999,
    -999,
    expect.closeTo(4),
  ]);
});

test('the meta-information counts missing readings, outliers and padding', () => {
  expect(columnFor(well, { kind: 'missing-count' })).toEqual([1, 1, 2, 0, 0, 0, 0]);
  expect(columnFor(well, { kind: 'outlier-ratio' })).toEqual([0, 0, 0, 0.5, 0, 0, 0.5]);
  expect(columnFor(well, { kind: 'padded', size: 2 })).toEqual([1, 1, 0, 1, 1, 1, 1]);
  expect(columnFor(well, { kind: 'padding-ratio', size: 2 })).toEqual(
    [2, 1, 0, 1, 2, 3, 3].map((rows) => Math.fround(rows / 5)),
  );
});

test('the vector has a window and a gradient per curve, and six meta columns', () => {
  expect(paperSpecs(['A', 'B', 'C'])).toHaveLength(3 * 5 + 3 + 6);
});
