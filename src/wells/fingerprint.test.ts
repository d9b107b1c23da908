import { expect, test } from 'vitest';
import { fingerprintOf, groupCopies, isSameWell } from './fingerprint.ts';
import { prepareWell } from './prepare-well.ts';
import { simulateField } from './simulate/simulate-field.ts';

const wells = simulateField({ wells: 25, metres: 300 }).wells.map((well) => prepareWell(well));
const [{ depth, logs, fingerprint }] = wells;
const changed = (change, newDepth = change(depth)) =>
  fingerprintOf(
    newDepth,
    Object.fromEntries(Object.entries(logs).map(([key, values]) => [key, change(values)])),
  );

test.each([
  ['cropped', changed((values) => values.slice(700, 1100))],
  ['resampled', changed((values) => values.filter((_, row) => row % 2))],
  ['rounded', changed((values) => values.map((value) => Number(value.toPrecision(3))), depth)],
  [
    'shifted and scaled',
    changed(
      (values) => values.map((value) => value * 1.1),
      depth.map((value) => value + 33),
    ),
  ],
  ['without gamma ray', fingerprintOf(depth, { RHOB: logs.RHOB })],
])('a %s copy is the same well', (_, copy) => expect(isSameWell(fingerprint, copy)).toBe(true));

test('neighbouring wells are not copies', () => {
  const groups = groupCopies([...wells, wells[3]].map((well) => well.fingerprint));
  expect(groups).toEqual([...wells.keys(), 3]);
});

test('a well without logs is a copy of nothing', () => {
  expect(isSameWell(fingerprintOf(depth, {}), fingerprintOf(depth, {}))).toBe(false);
});
