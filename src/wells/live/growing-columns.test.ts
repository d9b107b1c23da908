import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GrowingColumns } from './growing-columns.ts';

test('keeps each value at its depth, in whatever order and however often rows arrive', () => {
  const batches = fc.array(fc.array(fc.nat(3000), { maxLength: 400, size: 'max' }), { maxLength: 8 });
  fc.assert(
    fc.property(batches, (arrivals) => {
      const table = new GrowingColumns();
      const copy = new GrowingColumns();
      const seen = new Set<number>();
      for (const batch of arrivals) {
        const from = table.addDepths(Float64Array.from(batch, (tenths) => tenths / 10));
        const values = table.column('value', Float32Array);
        for (const tenths of batch) if (!seen.has(tenths)) values[table.rowAt(tenths / 10)] = tenths;
        for (const tenths of batch) seen.add(tenths);
        copy.write(table.block(from));
      }
      const expected = [...seen].sort((one, other) => one - other);
      expect([...copy.depth]).toEqual(expected.map((tenths) => tenths / 10));
      expect([...copy.column('value', Float32Array)]).toEqual(expected);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('takes a depth that was rounded to centimetres for the same row', () => {
  const table = new GrowingColumns();
  table.addDepths(Float64Array.of(100.1524, 100.3048));
  expect(table.addDepths(Float64Array.of(100.15, 100.3))).toBe(2);
  expect(table.rows).toBe(2);
});
