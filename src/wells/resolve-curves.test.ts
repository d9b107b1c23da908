import { describe, expect, test } from 'vitest';
import { FAMILIES, familyOf } from './families.ts';
import { DEFAULT_FIELD_SETTINGS } from './field-settings.ts';
import { makeWell, series } from './make-well.test-support.ts';
import { prepareWell } from './prepare-well.ts';
import { mappingKey, resolveCurves } from './resolve-curves.ts';
import { usualRole } from './roles.ts';

const wellWith = (columns, header = {}) => makeWell('A', { 'DEPT.m': [1, 2, 3], ...columns }, header);
const logsOf = (columns, header = {}, curves = {}) =>
  prepareWell(wellWith(columns, header), { ...DEFAULT_FIELD_SETTINGS, curves }).logs;

test('no mnemonic is in two families', () => {
  const mnemonics = FAMILIES.flatMap((family) => family.mnemonics);
  expect(mnemonics.filter((name, position) => mnemonics.indexOf(name) !== position)).toEqual([]);
});

test.each([
  ['gr_edtc', 'GR'],
  ['GR:2', 'GR'],
  ['GAM(NAT)', 'GR'],
  ['Sonic_despiked', 'DTC'],
  ['DCAL', 'DCAL'],
  ['CGR', undefined],
  ['DPHI', undefined],
  ['GR_FLAG', undefined],
])('%s is of the family %s', (mnemonic, family) => expect(familyOf(mnemonic)?.id).toBe(family));

test.each([
  ['DEPTH_MD', 'index'],
  ['x_loc', 'location'],
  ['X_LOC_2', 'location'],
  ['X_2', 'log'],
  ['FORMATION', 'zone'],
  ['ROPA', 'drilling'],
  ['Facies', 'label'],
  ['FORCE_2020_LITHOFACIES_CONFIDENCE', 'quality'],
  ['LITH_CONF', 'output'],
  ['LITH_P_30000', 'output'],
  ['EMBED_1', 'output'],
  ['THOR', 'log'],
])('%s has the role %s', (mnemonic, role) => expect(usualRole({ mnemonic })).toBe(role));

describe('units', () => {
  test.each([
    ['ZDEN.K/M3', [2300, 2400, 2500], 'RHOB', 2.4],
    ['RHOB.g/cc', [2300, 2400, 2500], 'RHOB', 2.4],
    ['NPHI', [20, 25, 30], 'NPHI', 0.25],
    ['NPHI', [0.2, 0.25, 0.3], 'NPHI', 0.25],
    ['NPHI.v/v', [20, 25, 30], 'NPHI', 0.25],
    ['NPHI.%', [0.2, 0.25, 0.3], 'NPHI', 0.25],
    ['NPHI', [0.2, 0.5, 30], 'NPHI', 0.005],
    ['DT.µs/m', [300, 328.084, 350], 'DTC', 100],
    ['DT', [300, 328.084, 350], 'DTC', 100],
    ['DT', [100, 150, 170], 'DTC', 150],
    ['CAL', [210, 215.9, 230], 'CALI', 8.5],
    ['CILD.mS/m', [100, 200, 400], 'RDEP', 5],
    ['ROP.min/ft', [1, 2, 3], 'ROP', 9.144],
    ['WOB.klbf', [10, 20, 30], 'WOB', 9.0718],
    ['TQA.N.m', [1e4, 2e4, 3e4], 'TORQUE', 20],
  ])('%s of %j becomes %s', (name, values, key, middle) => {
    expect(logsOf({ [name]: values })[key][1]).toBeCloseTo(middle, 3);
  });

  test.each([
    ['GR.CPS', [40, 50, 60]],
    ['RHOB', [20, 24, 25]],
    ['NEU', [900, 1200, 1500]],
    ['DT', [160, 170, 180]],
  ])('%s of %j is withheld', (name, values) => {
    expect(logsOf({ [name]: values })).toEqual({});
    expect(resolveCurves(wellWith({ [name]: values }), DEFAULT_FIELD_SETTINGS)[0].note).toMatch(
      /^withheld, since/,
    );
  });

  test('density settles a sonic that fits two units, and so does the user', () => {
    const DT = [160, 170, 180];
    expect(logsOf({ DT, RHOB: [2, 2, 2] }).DTC[1]).toBe(170);
    expect(logsOf({ DT, RHOB: [2.7, 2.7, 2.7] }).DTC[1]).toBeCloseTo(51.8, 1);
    expect(logsOf({ DT: [190, 200, 230], RHOB: [1.8, 1.8, 1.8] }).DTC[1]).toBe(200);
    expect(logsOf({ 'DT.us/ft': [190, 200, 260], RHOB: [2.6, 2.6, 2.6] }).DTC[1]).toBeCloseTo(60.96);
    const curves = { [mappingKey('DT', '')]: { unit: 'us/m' } };
    expect(logsOf({ DT }, {}, curves).DTC[1]).toBeCloseTo(51.8, 1);
    expect(logsOf({ 'DT.us/ft': DT }, {}, curves).DTC[1]).toBe(170);
  });

  test('impossible readings are missing', () => {
    expect([...logsOf({ GR: [-999.25, 50, -3] }).GR]).toEqual([NaN, 50, NaN]);
  });
});

test('a neutron is put on a limestone matrix', () => {
  const NPHI = [0.3, 0.3, 0.3];
  expect(logsOf({ NPHI }, { MATR: 'SANDSTONE' }).NPHI[0]).toBeCloseTo(0.26);
  expect(logsOf({ NPHI_LIM: NPHI }, { MATR: 'SANDSTONE' }).NPHI[0]).toBeCloseTo(0.3);
  expect(logsOf({ NPHI }, {}, { NPHI: { matrix: 'sandstone' } }).NPHI[0]).toBeCloseTo(0.26);
});

test('density porosity becomes density only given its matrix, and never replaces a density', () => {
  const DPHI = [20, 20, 20];
  expect(logsOf({ DPHI }, { MATR: 'SAND' }).RHOB[0]).toBeCloseTo(2.32);
  expect(logsOf({ DPHI }, { MDEN: '2710' }).RHOB[0]).toBeCloseTo(2.368);
  expect(Object.keys(logsOf({ DPHI }))).toEqual(['DPHI']);
  expect([...logsOf({ DPHI, RHOB: [2.5, null, 2.5] }, { MATR: 'SAND' }).RHOB]).toEqual([2.5, NaN, 2.5]);
});

test('the best curve of a family comes first, and the next fills its gaps', () => {
  const columns = { ILD: [1, 1, 1], AT90: [2, null, 2] };
  expect([...logsOf(columns).RDEP]).toEqual([2, 1, 2]);
  expect([...logsOf(columns, {}, { ILD: { preferred: true } }).RDEP]).toEqual([1, 1, 1]);
});

test('a spectral total stands in for a missing gamma ray', () => {
  expect(Object.keys(logsOf({ SGR: [50, 60, 70], GR: [null, null, null] }))).toEqual(['GR']);
  expect([...logsOf({ SGR: [50, 60, 70], GR: [40, null, 40] }).GR]).toEqual([40, NaN, 40]);
});

test('our own output is no input, whatever the settings say', () => {
  expect(logsOf({ LITH_PRED: [1, 2, 3], CLUSTER: [1, 1, 2] }, {}, { CLUSTER: { role: 'log' } })).toEqual({});
});

test('an upward log in feet runs downward in metres', () => {
  const well = prepareWell(
    makeWell('A', { 'DEPT.F': series(3, (row) => 1000 - 10 * row), GR: [30, 20, 10] }),
  );
  expect([...well.depth]).toEqual([980, 990, 1000].map((feet) => feet * 0.3048));
  expect([...well.sourceRows]).toEqual([2, 1, 0]);
  expect([...well.logs.GR]).toEqual([10, 20, 30]);
});
