import { expect, test } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { hidingPasses } from './hiding.ts';
import { sampleTrainingRows } from './training-rows.ts';

const ranks = { main: ['GR', 'RHOB', 'NPHI', 'DTC', 'RDEP'], minor: ['SP'], drilling: [] };

test('each main curve is hidden in 15% of rows', () => {
  const passes = hidingPasses(ranks, false, seededRandom(1));
  const shareOf = (chosen) => chosen.reduce((sum, { share }) => sum + share, 0);
  expect(shareOf(passes)).toBeCloseTo(1);
  for (const curve of ranks.main)
    expect(shareOf(passes.filter(({ sources }) => sources.includes(curve)))).toBeCloseTo(0.15);
});

test('thinned rows stand for as many rows of each class as there were, and none is unlabelled', () => {
  const labels = Int16Array.from({ length: 30_000 }, (_, row) => (row < 100 ? -1 : +(row % 100 === 0)));
  const chances = Float32Array.from(labels, (label) => (label === 1 ? 2 : 0.1));
  const random = seededRandom(2);
  const { rows, counts } = sampleTrainingRows(labels, chances, hidingPasses(ranks, false, random), random);
  const standsFor = (label) =>
    counts.reduce((sum, count, at) => sum + count * +(labels[rows[at]] === label), 0);
  expect(rows.length).toBeLessThan(3700);
  expect(standsFor(-1)).toBe(0);
  expect(standsFor(0) / 29_601).toBeCloseTo(1, 1);
  expect(standsFor(1) / 299).toBeCloseTo(1, 0);
});
