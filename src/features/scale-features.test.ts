import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantile, sortedPresent } from '../base/statistics.ts';
import { tailsOf } from './envelope-features.ts';
import { runStarts } from '../wells/depth-runs.ts';
import { columnFor, wellOf } from './wells.test-support.ts';

const rows = fc.array(
  fc.record({
    step: fc.constantFrom(0.25, 0.25, 0.25, 0.5, 9),
    value: fc.option(fc.integer({ min: -50, max: 50 }), { nil: NaN }),
  }),
  { minLength: 3, maxLength: 60 },
);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const near = (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 3));

test('running statistics agree with a naive pass, and never cross a gap', () => {
  fc.assert(
    fc.property(rows, (drawn) => {
      let depth = 1000;
      const depths = drawn.map(({ step }) => (depth += step));
      const values = drawn.map(({ value }) => value);
      const well = wellOf(depths, { A: values });
      const starts = runStarts(well.depth);
      const runOf = (row) => starts.findLastIndex((start) => start <= row);
      const within = (row, above, below) =>
        values.filter(
          (value, other) =>
            !Number.isNaN(value) &&
            runOf(other) === runOf(row) &&
            depths[other] >= depths[row] - above &&
            depths[other] <= depths[row] + below,
        );
      const check = (kind, size, naive) =>
        expect(columnFor(well, { kind, curve: 'A', size })).toEqual(values.map((_, row) => near(naive(row))));
      check('mean', 2, (row) => mean(within(row, 1, 1)));
      check('departure', 3, (row) => values[row] - mean(within(row, 1.5, 1.5)));
      check('step', -2, (row) => values[row] - mean(within(row, 2, 0)));
      check('spread', 2, (row) =>
        Math.sqrt(mean(within(row, 1, 1).map((value, _, all) => (value - mean(all)) ** 2))),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a slope is per metre, whatever the sampling step', () => {
  for (const step of [0.1, 0.152, 0.5]) {
    const depths = Array.from({ length: 21 }, (_, row) => row * step);
    const well = wellOf(depths, { A: depths.map((depth) => 3 * depth) });
    expect(columnFor(well, { kind: 'slope', curve: 'A', size: 0.6 })[10]).toBeCloseTo(3, 3);
  }
});

test('hiding a curve blanks what derives from it and counts as missing', () => {
  const well = wellOf([0, 1], { NPHI: [0.25, 0.25], RHOB: [2.71, 2.71] });
  const choice = {
    rows: Int32Array.of(0, 0),
    hidden: [{ start: 1, end: 2, sources: ['RHOB'], lagging: [] }],
  };
  expect(columnFor(well, { kind: 'value', curve: 'neutron-density' }, {}, choice)).toEqual([
    expect.closeTo(0.25),
    NaN,
  ]);
  expect(columnFor(well, { kind: 'missing-count' }, {}, choice)).toEqual([0, 1]);
});

test('a lagging sensor blanks its reading at the row but not its earlier ones', () => {
  const depths = Array.from({ length: 20 }, (_, row) => row);
  const well = wellOf(depths, { GR: depths });
  const choice = { rows: Int32Array.of(15), hidden: [{ start: 0, end: 1, sources: [], lagging: ['GR'] }] };
  expect(columnFor(well, { kind: 'value', curve: 'GR' }, { live: true }, choice)).toEqual([NaN]);
  expect(columnFor(well, { kind: 'earlier', curve: 'GR', size: 5 }, { live: true }, choice)).toEqual([8.5]);
});

test('the running percentiles are those of a full sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.option(fc.integer({ min: -99, max: 99 }), { nil: NaN }), {
        minLength: 1,
        maxLength: 100,
        size: 'max',
      }),
      (values) => {
        const sorted = sortedPresent(values);
        expect(tailsOf(Float32Array.from(values), 0, values.length)).toEqual(
          [0.05, 0.95].map((share) => near(quantile(sorted, share))),
        );
      },
    ),
    { seed: 2, numRuns: 60 },
  );
  const depths = Array.from({ length: 41 }, (_, row) => row);
  const index = columnFor(wellOf(depths, { GR: depths.map((row) => (row % 2 ? 110 : 30)) }), {
    kind: 'index',
    curve: 'GR',
    size: 20,
  });
  expect(index).toEqual(depths.map((row) => row % 2));
});

test("a mineral's misfit uses whichever curves a row has, but never gamma ray alone", () => {
  const well = wellOf([0, 1, 2], { GR: [5, 5, 5], DTC: [67, 72, NaN], RHOB: [2.05, NaN, NaN] });
  expect(columnFor(well, { kind: 'halite-misfit', size: 0 })).toEqual([near(0), near(Math.sqrt(4 / 2)), NaN]);
});
