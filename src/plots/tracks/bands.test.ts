import { max, mean, min, scaleLinear } from 'd3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { bandsInView } from './bands.ts';
import { depthAxis, measuredDepthAt, positionOf, rowAt } from './depth-axis.ts';
import { envelopeOf } from './envelope.ts';
import { wellOf } from './tracks.test-support.ts';

const random = seededRandom(1);
const well = wellOf(5000, { X: (row) => (random() < 0.1 || (row > 900 && row < 1200) ? NaN : random()) });
const axis = depthAxis(well, { depthReference: 'MD', depthUnit: 'm' });

it('covers every row in view once, with the extremes and mean that a plain scan finds', () => {
  const views = [
    fc.integer({ min: 950, max: 1520 }),
    fc.integer({ min: 1, max: 700 }),
    fc.integer({ min: 5, max: 80 }),
  ];
  const property = fc.property(...views, (top, span, height) => {
    const bands = bandsInView(axis, scaleLinear([top, top + span], [0, height]), 1);
    const { lows, highs, means, missing } = envelopeOf(well.logs.X, bands);
    const inView = well.depth.filter((depth) => depth >= top && depth < top + span).length;
    expect(bands.starts[bands.count] - bands.starts[0] - inView).toBeOneOf([
      1,
      2,
      ...(inView === 5000 ? [0] : []),
    ]);
    for (let band = 0; band < bands.count; band++) {
      const values = well.logs.X.subarray(bands.starts[band], bands.starts[band + 1]);
      const expected = [min(values) ?? NaN, max(values) ?? NaN, values.filter(Number.isNaN).length];
      expect([lows[band], highs[band], missing[band]]).toEqual(expected);
      expect(means[band] || 0).toBeCloseTo(mean(values) ?? 0, 9);
      expect(bands.bottoms[band]).toBeGreaterThanOrEqual(bands.tops[band]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('converts between measured and vertical depth across missing stretches', () => {
  const tvd = Float32Array.from(well.depth, (depth, row) => (row > 100 && row < 300 ? NaN : depth / 2));
  const vertical = depthAxis({ ...well, tvd }, { depthReference: 'TVD', depthUnit: 'm' });
  expect(positionOf(vertical, 1020)).toBeCloseTo(510, 3);
  expect(measuredDepthAt(vertical, 600)).toBeCloseTo(1200, 3);
  expect([rowAt(vertical, 600), rowAt(vertical, 400)]).toEqual([2000, -1]);
});

it('says that it is in measured depth where a well has no other', () => {
  expect(depthAxis(well, { depthReference: 'TVD', depthUnit: 'm' }).reference).toBe('MD');
});
