import { expect, test } from 'vitest';
import { median } from '../../base/statistics.ts';
import { simulateField } from './simulate-field.ts';
import { blur } from './tools.ts';

const column = (wells, mnemonic) =>
  wells.flatMap(({ curves }) => [...curves.find((curve) => curve.mnemonic === mnemonic).values]);

test('a well depends only on the seed and its number', () => {
  const [first] = simulateField({ wells: 1, metres: 50 }).wells;
  expect(simulateField({ wells: 3, metres: 50 }).wells[0]).toEqual(first);
  expect(simulateField({ wells: 1, metres: 50, seed: 2 }).wells[0].curves[0]).not.toEqual(first.curves[0]);
  expect(first.name).toMatch(/^Simulated/);
});

test('all twelve rocks occur, and read as they do in the textbooks', () => {
  const { wells } = simulateField({ wells: 4, step: 0.3, missingRuns: false });
  const codes = column(wells, 'LITHOLOGY');
  const typical = (mnemonic, code) => median(column(wells, mnemonic).filter((_, row) => codes[row] === code));
  expect(new Set(codes).size).toBe(12);
  expect(typical('GR', 65000)).toBeGreaterThan(1.8 * typical('GR', 30000));
  expect(typical('RHOB', 86000)).toBeCloseTo(2.95, 1);
  expect(typical('RHOB', 90000)).toBeLessThan(1.8);
  expect(typical('RDEP', 88000)).toBeGreaterThan(500);
  expect(typical('ROP', 93000)).toBeLessThan(typical('ROP', 30000));
});

test('favoured rocks are common, and an unknown one is refused', () => {
  const codes = column(simulateField({ wells: 1, favoured: ['salt'], step: 0.5 }).wells, 'LITHOLOGY');
  expect(codes.filter((code) => code === 88000).length / codes.length).toBeGreaterThan(0.35);
  expect(() => simulateField({ favoured: ['Cheese'] })).toThrow(/Cheese cannot be simulated/);
});

test('a tool spreads a thin bed and keeps its area', () => {
  const seen = blur(
    Float64Array.from({ length: 21 }, (_, row) => (row === 10 ? 1 : 0)),
    2,
  );
  expect(seen[10]).toBeCloseTo(0.2, 2);
  expect(seen.reduce((sum, value) => sum + value)).toBeCloseTo(1);
});
