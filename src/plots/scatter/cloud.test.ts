import { polygonContains } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normal, seededRandom } from '../../base/random.ts';
import { rowsInside, rowsWhere, thinCloud } from './cloud.ts';
import { groupDots, UNGROUPED } from './cloud-traces.ts';
import { countBins } from './histogram.ts';
import { cleanRock } from './mineral-charts.ts';

function makePart(rows, seed) {
  const random = seededRandom(seed);
  const column = () =>
    Float32Array.from({ length: rows }, (_, row) => (row % 50 === 49 ? NaN : normal(random)));
  return { x: column(), y: column() };
}

test('a lasso takes the rows that d3 finds inside it, however it crosses itself', () => {
  const part = makePart(500, 1);
  const property = fc.property(fc.nat(), fc.integer({ min: 3, max: 30 }), (seed, corners) => {
    const { x, y } = makePart(corners, seed);
    const polygon = [...x].map((_, corner) => [x[corner], y[corner]]);
    const expected = rowsWhere(500, (row) => polygonContains(polygon, [part.x[row], part.y[row]]));
    expect(rowsInside([part], { x: [...x], y: [...y] })).toEqual([expected]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('thinning bounds the dots, keeps an outlier, and shows every row of a close view', () => {
  const part = makePart(100_000, 2);
  part.x[777] = part.y[777] = 19;
  const wide = thinCloud([part], { x: [-20, 20], y: [-20, 20] }, 1000);
  expect(wide.inView).toBe(98_000);
  expect(wide.rows[0].length).toBeLessThan(1500);
  expect(wide.rows[0]).toContain(777);
  const close = thinCloud([part], { x: [0, 0.1], y: [0, 0.1] }, 1000);
  expect(close.rows[0].length).toBe(close.inView);
});

const colouring = {
  groups: [
    { name: 'a', colour: 'red' },
    { name: 'b', colour: 'blue' },
  ],
  groupsOf: () => (row) => [0, 0, 1, -1][row],
};

test('dots are layered: ungrouped, rings, then small groups last', () => {
  const part = { ...makePart(4, 1), hollow: Uint8Array.of(0, 1, 0, 0) };
  const layers = groupDots([part], [Uint32Array.of(0, 1, 2, 3)], colouring);
  expect(layers.map(({ colour, rows }) => [colour, ...rows])).toEqual([
    [UNGROUPED, 3],
    ['red', 1],
    ['red', 0],
    ['blue', 2],
  ]);
});

test('a histogram counts each group apart, and leaves out what is missing', () => {
  const counts = countBins([Float32Array.of(0.5, NaN, 59.5, 0.2)], [0, 60], colouring);
  expect(counts.map((bins) => [bins[0], bins[59]])).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
  ]);
});

test('clean rocks of 20% porosity read as chart books have them', () => {
  const near = (neutron, density) => ({
    neutron: expect.closeTo(neutron, 2),
    density: expect.closeTo(density, 2),
  });
  expect(cleanRock('limestone', 0.2)).toEqual(near(0.2, 2.368));
  expect(cleanRock('sandstone', 0.2)).toEqual(near(0.16, 2.32));
  expect(cleanRock('dolomite', 0.2)).toEqual(near(0.26, 2.496));
});
