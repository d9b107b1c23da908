import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeStem, uniqueStems } from './file-names.ts';

test.each([
  ['16/2-16 Johan Sverdrup', '16_2-16_Johan_Sverdrup'],
  ['../up', 'up'],
  ['-rf', 'rf'],
  ['NUL', '_NUL'],
  ['Скважина 7', 'Скважина_7'],
  ['???', 'well'],
])('%s is saved as %s', (name, stem) => {
  expect(safeStem(name)).toBe(stem);
});

test('a suffix never takes the name of another well', () => {
  expect(uniqueStems(['A/1', 'a 1', 'A_1_2'])).toEqual(['A_1', 'a_1_3', 'A_1_2']);
});

test('stems are distinct after case folding', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'A', '/', '_', '2', '3', '.'), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 60, size: 'max' }), (names) => {
      expect(new Set(uniqueStems(names).map((stem) => stem.toLowerCase())).size).toBe(names.length);
    }),
    { seed: 1 },
  );
});
