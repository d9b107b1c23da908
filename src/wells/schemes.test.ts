import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasReferenceData, referenceFile } from '../../scripts/reference-data.ts';
import { mainRockName } from './rock-names.ts';
import { extendScheme, FORCE_SCHEME, mapClasses, schemeFromLabels } from './schemes.ts';

test.skipIf(!hasReferenceData)("FORCE's scheme is the published one", () => {
  const lines = readFileSync(referenceFile('force2020/penalty-matrix.csv'), 'utf8').trim().split(/\r?\n/);
  const rows = lines.slice(1).map((line) => line.split(','));
  expect(FORCE_SCHEME.classes.map(({ code, name }) => [String(code), name])).toEqual(
    rows.map((row) => row.slice(0, 2)),
  );
  expect(FORCE_SCHEME.penalty).toEqual(rows.map((row) => row.slice(2).map(Number)));
});

test('numbers keep their codes, and text is numbered whatever its order', () => {
  expect(schemeFromLabels(['30000', '65000'])).toBe(FORCE_SCHEME);
  expect(schemeFromLabels(['7', '-1', '0']).classes.map(({ code }) => code)).toEqual([-1, 0, 7]);
  const scheme = schemeFromLabels(['Shale', 'Fine sand', 'Coarse sand']);
  expect(scheme).toEqual(schemeFromLabels(['Coarse sand', 'Shale', 'Fine sand']));
  expect(scheme.penalty).toBeNull();
  expect(scheme.classes.map(({ pattern }) => pattern)).toEqual(['dots', 'dots', 'dashes']);
  expect(new Set(scheme.classes.map(({ colour }) => colour)).size).toBe(3);
});

test('a class added to a scheme costs the most to confuse', () => {
  const { penalty } = extendScheme(FORCE_SCHEME, ['Chert']);
  expect([penalty[12][0], penalty[0][12], penalty[12][12], penalty[0][1]]).toEqual([4, 4, 0, 2]);
});

test('classes map by name or own code, and never by the number given to a text', () => {
  expect([...mapClasses(schemeFromLabels(['Claystone', 'SANDSTONE', 'Siltstone']), FORCE_SCHEME)]).toEqual([
    2, 0, -1,
  ]);
  expect([...mapClasses(schemeFromLabels(['5', '90000']), FORCE_SCHEME)]).toEqual([-1, 10]);
  expect([...mapClasses(schemeFromLabels(['1', '2']), schemeFromLabels(['Coal', 'Marl']))]).toEqual([-1, -1]);
});

test.each([
  ['Grey silty sandstone, with shale clasts', 'Sandstone'],
  ['Lst', 'Limestone'],
  ['shaly sand', 'Sandstone/Shale'],
  ['No returns', undefined],
])('%s is mainly %s', (description, rock) => expect(mainRockName(description)).toBe(rock));
