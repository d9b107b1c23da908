import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { hasReferenceData, referenceFile } from '../../scripts/reference-data.ts';
import { quietContext } from '../base/pool.ts';
import { median } from '../base/statistics.ts';
import { familyById } from '../wells/families.ts';
import { groupCopies } from '../wells/fingerprint.ts';
import { loadField } from './load-field.ts';

const folder = mkdtempSync(join(tmpdir(), 'lithoscope-field-'));
const file = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};
vi.spyOn(console, 'error').mockImplementation(() => {});
afterAll(() => {
  rmSync(folder, { recursive: true });
  process.exitCode = undefined;
});

const log = file('log.csv', 'WELL,DEPTH,GR,FACIES\nA-1,1,30,1\nA-1,2,90,2\nA-1,3,95,2\n');

test('intervals and tops come from their options, whatever the label is called', async () => {
  const intervals = file('core.csv', 'Well,Top,Base,Rock\na 1,1,2,Sand\na 1,2,3,Shale\n');
  const tops = file('tops.csv', 'Well,Formation,Depth\nA_01,Hugin Fm.,2\n');
  for (const label of [undefined, 'LITHOLOGY']) {
    const { wells } = await loadField([log], { label, intervals, tops }, quietContext);
    expect([...wells[0].labels]).toEqual([0, 1, -1]);
    expect(wells[0].zones.FORMATION[0]).toMatchObject({ name: 'HUGIN', top: 2 });
  }
});

test('a label that no well has is refused, with the columns that could be one', async () => {
  await expect(loadField([log], { label: 'ROCK' }, quietContext)).rejects.toThrow(
    /No well has a label in ROCK.*FACIES/,
  );
});

test('a settings file applies', async () => {
  const settings = file('settings.json', '{"depthUnit": "ft", "labelColumn": "facies"}');
  const { wells, scheme } = await loadField([log], { settings }, quietContext);
  expect(wells[0].depth[0]).toBe(0.3048);
  expect(scheme.classes.map(({ code }) => code)).toEqual([1, 2]);
});

describe.skipIf(!hasReferenceData)('wells from many vendors', () => {
  test('runs merge, no two wells pass for copies, and every family is in its range', {
    timeout: 60_000,
  }, async () => {
    const { wells, reports, questions } = await loadField([referenceFile('las-field')], {}, quietContext);
    const at = (name) => wells.findIndex((well) => well.name === name);
    expect([reports[at('Bakken')].runs.length, reports[at('100')].runs.length]).toEqual([3, 4]);
    expect(Object.keys(wells[at('100')].logs)).toEqual(
      expect.arrayContaining(['GR', 'RHOB', 'NPHI', 'RDEP']),
    );
    expect(wells[at('UNIVERSITY 6-7 NO.1')].zones.FORMATION[0].top).toBeCloseTo(6978.5 * 0.3048);
    expect(questions).toEqual([]);
    expect(groupCopies(wells.map(({ fingerprint }) => fingerprint))).toEqual([...wells.keys()]);
    const outside = wells.flatMap(({ name, logs }) =>
      Object.entries(logs).flatMap(([key, values]) => {
        const [low, high] = familyById(key)?.typical ?? [-Infinity, Infinity];
        const middle = median(values, 500);
        return middle >= low && middle <= high ? [] : [`${name} ${key} ${middle}`];
      }),
    );
    expect(outside).toEqual([]);
  });
});
