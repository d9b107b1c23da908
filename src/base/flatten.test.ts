import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentStamp } from './content-stamp.ts';
import { flatten, unflatten } from './flatten.ts';

function roundTrip(value) {
  const arrays = [];
  return unflatten(
    flatten(value, (array) => arrays.push(array) - 1),
    (id) => arrays[id],
  );
}

test('gives back any mix of objects, maps, sets, typed arrays and special numbers', () => {
  const key = fc.oneof(fc.string(), fc.constantFrom('$', '__proto__', 'constructor'));
  const values = [
    fc.string(),
    fc.integer(),
    fc.boolean(),
    fc.constantFrom(null, NaN, Infinity, -Infinity, 0.1),
    fc.float32Array(),
    fc.int16Array(),
  ];
  fc.assert(
    fc.property(fc.anything({ key, values, withMap: true, withSet: true }), (value) => {
      expect(structuredClone(roundTrip(value))).toEqual(structuredClone(value));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('keeps an object that looks like one of its own tags', () => {
  expect(roundTrip({ $: 'array', id: 0 })).toEqual({ $: 'array', id: 0 });
});

test('a stamp follows content, not identity or position in a buffer', () => {
  const whole = Float32Array.of(9, 1, NaN, 3);
  expect(contentStamp({ log: whole.subarray(1) })).toBe(contentStamp({ log: Float32Array.of(1, NaN, 3) }));
});

test('a stamp changes with any one value, with order and with length', () => {
  const labels = new Int16Array(501);
  const variants = [labels, labels.subarray(1), ...[...labels.keys()].map((row) => labels.with(row, 1))];
  expect(new Set(variants.map(contentStamp)).size).toBe(variants.length);
});
