import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBeds } from './beds.ts';
import { thicknessByZone, usualNetCodes } from './thickness.ts';

const scheme = {
  classes: ['Sandstone', 'Shale', 'Sandstone/Shale', 'Limestone'].map((name, at) => ({
    code: 10 + at,
    name,
  })),
};
const depth = Float64Array.of(100, 101, 102, 103, 104, 105, 200, 201);
const calls = [0, 0, 0, 1, -1, 1, 1, 0];

test('beds meet halfway between samples and stop at gaps', () => {
  expect(findBeds(depth, calls)).toMatchObject({
    tops: [99.5, 102.5, 104.5, 199.5, 200.5],
    bases: [102.5, 103.5, 105.5, 200.5, 201.5],
    classes: [0, 1, 1, 1, 0],
  });
});

test('top <= depth < base gives every row its class back', () => {
  const row = fc.tuple(fc.constantFrom(0.1, 0.15, 0.15, 0.2, 5), fc.integer({ min: -1, max: 2 }));
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 50 }), (rows) => {
      let reached = 0;
      const depths = Float64Array.from(rows, ([step]) => (reached += step));
      const classes = rows.map(([, each]) => each);
      const beds = findBeds(depths, classes);
      const classAt = (at) =>
        beds.classes.find((_, bed) => beds.tops[bed] <= at && at < beds.bases[bed]) ?? -1;
      expect(Array.from(depths, classAt)).toEqual(classes);
    }),
    { seed: 1 },
  );
});

test('a bed is split at a top, and gaps count towards nothing', () => {
  const zones = {
    GROUP: [
      { name: 'Unlogged', top: 0, base: 50 },
      { name: 'Upper', top: 50, base: 101 },
      { name: 'Lower', top: 101, base: Infinity },
    ],
  };
  const tvd = Float32Array.from(depth, (each) => (each % 100 === 1 ? NaN : each / 2));
  expect(thicknessByZone({ depth, zones, tvd }, calls, scheme, [10])).toMatchObject([
    { zone: 'Whole well', byClass: [4, 3, 0, 0], gross: 7, net: 4, netToGross: 4 / 7 },
    { zone: 'Upper', top: 99.5, base: 101, byClass: [1.5, 0, 0, 0], netToGross: 1 },
    { zone: 'Lower', base: 201.5, byClass: [2.5, 3, 0, 0], verticalByClass: [1.25, 1.5, 0, 0] },
  ]);
});

test('clean sandstones and carbonates are net unless the user chooses', () => {
  expect(usualNetCodes(scheme)).toEqual([10, 13]);
});
