import { expect, test } from 'vitest';
import { FLAGS } from './field.ts';
import { makeWell, series } from './make-well.test-support.ts';
import { prepareWell } from './prepare-well.ts';

const flagged = (flag, columns, header = {}) => {
  const { flags } = prepareWell(makeWell('A', { 'DEPT.m': series(60, (row) => row), ...columns }, header));
  return [...flags.keys()].filter((row) => flags[row] & flag);
};
const rows = (from, to) => series(to - from, (row) => from + row);

test('a washout is measured from the bit size in a curve or the header', () => {
  const CALI = series(60, (row) => (row === 7 ? 12 : 9));
  expect(flagged(FLAGS.washout, { CALI, BS: series(60, () => 8.5) })).toEqual([7]);
  expect(flagged(FLAGS.washout, { CALI }, { BS: '8.5' })).toEqual([7]);
  expect(flagged(FLAGS.washout, { CALI })).toEqual([]);
});

test('a large density correction of either sign is flagged', () => {
  expect(
    flagged(FLAGS.densityCorrection, { DRHO: series(60, (row) => ({ 3: 0.2, 4: -0.2 })[row] ?? 0.02) }),
  ).toEqual([3, 4]);
});

test('a flat line is flagged, but not a resistivity at its limit', () => {
  const values = series(60, (row) => (row >= 20 && row < 40 ? 99 : 10 + row));
  expect(flagged(FLAGS.flatLine, { GR: values })).toEqual(rows(20, 40));
  expect(flagged(FLAGS.flatLine, { RT: values })).toEqual([]);
});

test('casing is known from the header or from a sonic that reads steel', () => {
  expect(flagged(FLAGS.casing, {}, { CBL: '12' })).toEqual(rows(0, 12));
  expect(
    flagged(FLAGS.casing, { DT: series(60, (row) => (row < 25 ? 57 + (row % 2) / 2 : 90 + row)) }),
  ).toEqual(rows(0, 25));
});
