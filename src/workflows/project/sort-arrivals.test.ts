import { expect, test } from 'vitest';
import { quietContext } from '../../base/pool.ts';
import { DEFAULT_FIELD_SETTINGS } from '../../wells/field-settings.ts';
import { simulateField } from '../../wells/simulate/simulate-field.ts';
import { sortArrivals } from './sort-arrivals.ts';
import { prepareStampedField } from './stamped-field.ts';

const { wells: runs, tables } = simulateField({ wells: 2, metres: 30 });
const [tops] = tables;

test('a second copy adds nothing, under any file name and within one drop', () => {
  const renamed = {
    runs: [{ ...runs[0], file: 'copy.las' }, runs[1], runs[1]],
    tables: [{ ...tops, file: 'copy.csv' }],
  };
  expect(sortArrivals({ known: { runs: [runs[0]], tables }, arrivals: renamed })).toEqual({
    newRuns: [1],
    newTables: [],
    replacedTables: [],
    likelyLabel: 'LITHOLOGY',
  });
});

test('an edited table replaces its earlier self, but not a namesake about other wells', () => {
  const sort = (rows) =>
    sortArrivals({ known: { runs, tables }, arrivals: { runs: [], tables: [{ ...tops, rows }] } });
  expect(sort(tops.rows.map((top) => ({ ...top, depth: top.depth + 1 })))).toMatchObject({
    newTables: [0],
    replacedTables: [0],
  });
  expect(sort(tops.rows.map((top) => ({ ...top, well: 'Other' })))).toMatchObject({
    newTables: [0],
    replacedTables: [],
  });
});

test('a correction changes the stamps of one well’s labels and of the field, and a colour none', async () => {
  const prepare = (change) =>
    prepareStampedField(
      { runs, tables, settings: { ...DEFAULT_FIELD_SETTINGS, labelColumn: 'LITHOLOGY', ...change } },
      quietContext,
    );
  const before = await prepare({});
  const [{ id, depth }, other] = before.field.wells;
  const after = await prepare({ corrections: { [id]: [{ top: depth[0], base: depth[50], label: null }] } });
  expect(after.stamp).not.toBe(before.stamp);
  expect(after.wellStamps.get(id).labels).not.toBe(before.wellStamps.get(id).labels);
  expect(after.wellStamps.get(id).inputs).toBe(before.wellStamps.get(id).inputs);
  expect(after.wellStamps.get(other.id)).toEqual(before.wellStamps.get(other.id));

  const { scheme } = before.field;
  const recoloured = await prepare({
    scheme: { ...scheme, classes: scheme.classes.map((rock) => ({ ...rock, colour: '#123456' })) },
  });
  expect(recoloured.stamp).toBe(before.stamp);
});
