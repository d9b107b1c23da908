import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlinePool } from '../base/pool.ts';
import { seededRandom } from '../base/random.ts';
import { makeBlobs } from './blobs.test-support.ts';
import { chooseLandmarks, distinctRows } from './landmarks.ts';
import { findNeighbours, ownNeighbours } from './neighbours.ts';
import { pointsOf, squaredDistance } from './points.ts';
import { affinityGraph } from './tsne.ts';
import { fuzzyGraph } from './umap-refine.ts';

test('the tree finds what a full sort finds, ties included', () => {
  const sizes = [
    fc.integer({ min: 1, max: 300 }),
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 20 }),
  ];
  const property = fc.property(...sizes, fc.nat(), (rows, dimensions, count, seed) => {
    const random = seededRandom(seed);
    const grid = (size) =>
      pointsOf(
        Array.from({ length: size * dimensions }, () => Math.floor(6 * random())),
        dimensions,
      );
    const [points, queries] = [grid(rows), grid(40)];
    const sorted = Array.from({ length: queries.rows }, (_, query) =>
      [...Array(rows).keys()]
        .sort(
          (a, b) => squaredDistance(queries, query, points, a) - squaredDistance(queries, query, points, b),
        )
        .slice(0, count),
    );
    expect([...findNeighbours(points, queries, count).rows]).toEqual(sorted.flat());
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('neighbours are the same on any number of threads', async () => {
  const points = makeBlobs(301, 4, 3);
  expect(await ownNeighbours(points, 8, { ...inlinePool, size: 7 })).toEqual(
    await ownNeighbours(points, 8, inlinePool),
  );
});

test.each([fuzzyGraph, affinityGraph])(
  '%o lists each link once from each end, with one weight',
  async (makeGraph) => {
    const { starts, targets, weights } = makeGraph(await ownNeighbours(makeBlobs(120, 3, 2), 15, inlinePool));
    const links = new Map();
    for (let row = 0; row < 120; row++)
      for (let link = starts[row]; link < starts[row + 1]; link++)
        links.set(`${row} ${targets[link]}`, weights[link]);
    expect(links.size).toBe(targets.length);
    for (const [ends, weight] of links)
      expect(links.get(ends.split(' ').reverse().join(' '))).toBeCloseTo(weight, 6);
  },
);

test('repeated rows are kept once', () => {
  expect([...distinctRows(pointsOf([1, 2, 2, 1, 1, 2, 3, 3, 2, 1], 2))]).toEqual([0, 1, 3]);
});

test('a rare, remote kind of row gets more than its share of landmarks', () => {
  const points = makeBlobs(3000, 3, 1);
  for (let row = 1000; row < 1003; row++) points.values[3 * row] += 500;
  const found = [1, 2, 3, 4, 5].map((seed) => {
    const landmarks = chooseLandmarks(points, 500, seededRandom(seed));
    expect(new Set(landmarks).size).toBe(500);
    return landmarks.some((row) => row >= 1000 && row < 1003);
  });
  expect(found).not.toContain(false);
});
