import { expect, test } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { drawHidings } from './hiding.ts';
import { sampleTrainingRows } from './training-rows.ts';

const ranks = { main: ['GR', 'RHOB', 'NPHI', 'DTC', 'RDEP'], minor: ['SP'], drilling: [] };
const labels = Int16Array.from({ length: 100_000 }, (_, row) => (row < 100 ? -1 : +(row % 100 === 0)));
const chances = Float32Array.from(labels, (label) => (label === 1 ? 2 : 0.1));
const random = seededRandom(2);
const { rows, counts, hidden } = sampleTrainingRows(
  labels,
  chances,
  drawHidings(ranks, false, random),
  1,
  random,
);

test('each main curve is hidden in 15% of rows', () => {
  for (const curve of ranks.main) {
    const hiddenCounts = hidden
      .filter(({ sources }) => sources.includes(curve))
      .flatMap(({ start, end }) => [...counts.subarray(start, end)]);
    expect(hiddenCounts.reduce((sum, count) => sum + count) / 99_900).toBeCloseTo(0.15, 2);
  }
});

test('thinned rows stand for as many rows of each class as there were, and none is unlabelled', () => {
  const standsFor = (label) =>
    counts.reduce((sum, count, at) => sum + count * +(labels[rows[at]] === label), 0);
  expect(rows.length).toBeLessThan(12_000);
  expect(standsFor(-1)).toBe(0);
  expect(standsFor(0) / 98_901).toBeCloseTo(1, 1);
  expect(standsFor(1) / 999).toBeCloseTo(1, 1);
});
