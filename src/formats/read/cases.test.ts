import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { metresPer } from '../../wells/units.ts';
import { cellsIn, read } from './reading.test-support.ts';

const folder = new URL('./fixtures/', import.meta.url);
const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));
const readCase = (name) => read(readFileSync(new URL(name, folder)), undefined, name);
const withOutcome = (outcome) => Object.entries(expected).filter(([, result]) => result.outcome === outcome);

/** expected.json gives the meaning of each notice and cause; this is our wording of it. */
const WORDING = {
  '04-null-mismatch.las': /-999.25 was treated as missing although the header declares -999/,
  '07-run-on-columns.las': /touching columns were split/,
  '09-duplicate-mnemonics.las': /two curves are named GR; both were kept/,
  '15-null-depth.las': /1 row without a depth was dropped/,
  '24-truncated-last-row.las': /incomplete last row was ignored.*end at 2201 but STOP is 2201.5/s,
};

test('every fixture has an expected result', () => {
  expect(readdirSync(folder).filter((name) => /^\d/.test(name))).toEqual(Object.keys(expected));
});

describe.each(withOutcome('read'))('%s', (name, result) => {
  test('gives the expected well', async () => {
    const { wells, refused } = await readCase(name);
    expect(refused).toEqual([]);
    expect(wells.map((well) => well.name)).toEqual([result.well]);
    const [{ index, curves, header }] = wells;
    const columns = [index, ...curves];
    expect(columns.map(({ mnemonic }) => mnemonic.replace(/_2$/, ''))).toEqual(result.mnemonics);
    expect(columns.map(({ unit }) => unit)).toEqual(result.units);
    expect(columns.map(({ values }) => values.length)).toEqual(columns.map(() => result.rows));
    expect([index.values[0], index.values.at(-1)]).toEqual([result.first_depth, result.last_depth]);
    for (const { row, col, value } of result.cells) expect(cellsIn(columns[col])[row]).toBe(value);
    expect(Object.fromEntries(header.well.map(({ mnemonic, value }) => [mnemonic, value]))).toMatchObject(
      result.header ?? {},
    );
  });
});

test.each(Object.keys(expected).filter((name) => expected[name].notice))(
  '%s reports its repair',
  async (name) => {
    const { notices } = await readCase(name);
    expect(notices.map(({ message }) => message).join('\n')).toMatch(WORDING[name]);
    expect(notices.every(({ file, line }) => file === name && line > 0)).toBe(true);
  },
);

test('a clean file has no notice, and feet stay feet', async () => {
  expect((await readCase('00-clean-control.las')).notices).toEqual([]);
  const [{ index }] = (await readCase('14-upward-feet.las')).wells;
  expect(index.values[0] * metresPer(index.unit)).toBeCloseTo(
    expected['14-upward-feet.las'].first_depth_m,
    6,
  );
});

test.each(withOutcome('refuse'))('%s is refused', async (name, { cause, line }) => {
  const { wells, tables, refused } = await readCase(name);
  expect([...wells, ...tables]).toEqual([]);
  expect(refused).toMatchObject([
    { file: name, message: expect.stringContaining(cause), ...(line && { line }) },
  ]);
});

test.each(withOutcome('intervals'))('%s labels the control well', async (name, result) => {
  const { wells, tables } = await readCase(name);
  expect(wells).toEqual([]);
  expect(tables.map(({ kind }) => kind)).toEqual(['intervals']);
  const [{ rows }] = tables;
  expect(rows.every(({ well }) => well === result.well)).toBe(true);
  expect([rows[0].top, rows.at(-1).base]).toEqual([result.first_depth, result.last_depth]);
  for (const { depth, value } of result.labels)
    expect(rows.find(({ top, base }) => top <= depth && depth < base)?.label ?? null).toBe(
      value && String(value),
    );
});

test('a LAS file with too few columns is read once the user assigns them', async () => {
  const bytes = readFileSync(new URL('21-fewer-columns-than-curves.las', folder));
  const [{ curves }] = (await read(bytes, { names: ['DEPT', 'RHOB'] })).wells;
  expect(curves.map((curve) => [curve.mnemonic, curve.unit, cellsIn(curve)])).toEqual([
    ['RHOB', 'G/C3', [2.2, 2.21, 2.22]],
  ]);
});

test.each([
  [
    'earlier',
    [
      [800, 803, 'Sandstone'],
      [803, 804, 'Shale'],
    ],
  ],
  [
    'later',
    [
      [800, 800.4, 'Sandstone'],
      [800.4, 800.8, 'Limestone'],
      [800.8, 804, 'Shale'],
    ],
  ],
  [
    'thinner',
    [
      [800, 800.4, 'Sandstone'],
      [800.4, 800.8, 'Limestone'],
      [800.8, 803, 'Sandstone'],
      [803, 804, 'Shale'],
    ],
  ],
])('overlapping intervals are cut when the %s is to win', async (overlap, intervals) => {
  const { tables, notices } = await read(readFileSync(new URL('30-overlapping-intervals.csv', folder)), {
    overlap,
  });
  expect(tables[0].rows.map(({ top, base, label }) => [top, base, label])).toEqual(intervals);
  expect(notices[0].message).toContain(`the ${overlap} one was used`);
});
