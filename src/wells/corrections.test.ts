import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eraseCorrections, intervalsOfRows, paintCorrection, rowsWithin } from './corrections.ts';

it('paints and erases as a brush over cells would, in the fewest intervals', () => {
  const stroke = fc.record({
    top: fc.nat(30),
    length: fc.integer({ min: 1, max: 10 }),
    label: fc.constantFrom('A', 'B', null, undefined),
  });
  const property = fc.property(fc.array(stroke), (strokes) => {
    const cells = Array(40).fill(undefined);
    let held = [];
    for (const { top, length, label } of strokes) {
      const interval = { top, base: top + length };
      cells.fill(label, top, top + length);
      held =
        label === undefined
          ? eraseCorrections(held, interval)
          : paintCorrection(held, { ...interval, label });
      held.forEach(Object.freeze);
    }
    expect(cells.map((_, cell) => held.find(({ top, base }) => top <= cell && cell < base)?.label)).toEqual(
      cells,
    );
    expect(held).toHaveLength(
      cells.filter((label, cell) => label !== undefined && label !== cells[cell - 1]).length,
    );
  });
  fc.assert(property, { seed: 1 });
});

it('turns rows into intervals that give the same rows back, and stay out of a gap', () => {
  const depth = Float64Array.of(10, 11, 12, 13, 50, 51, 52);
  const intervals = intervalsOfRows(depth, [0, 2, 3, 5, 6]);
  expect(intervals).toEqual([
    { top: 9.5, base: 10.5 },
    { top: 11.5, base: 13.5 },
    { top: 50.5, base: 52.5 },
  ]);
  expect(intervals.map((interval) => rowsWithin(depth, interval))).toEqual([
    [0, 1],
    [2, 4],
    [5, 7],
  ]);
});
