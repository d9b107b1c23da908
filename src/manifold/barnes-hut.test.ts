import { expect, test } from 'vitest';
import { BarnesHut } from './barnes-hut.ts';
import { makeBlobs } from './blobs.test-support.ts';

test('the quadtree agrees with the sum over all pairs, coincident points included', () => {
  const positions = makeBlobs(600, 2, 4);
  const { rows, values } = positions;
  values.fill(3, 0, 40);
  const exact = new Float64Array(2 * rows);
  let exactTotal = 0;
  for (let a = 0; a < rows; a++) {
    for (let b = 0; b < rows; b++) {
      const gap = [values[2 * a] - values[2 * b], values[2 * a + 1] - values[2 * b + 1]];
      const similarity = a === b ? 0 : 1 / (1 + gap[0] ** 2 + gap[1] ** 2);
      exactTotal += similarity;
      for (const axis of [0, 1]) exact[2 * a + axis] += similarity ** 2 * gap[axis];
    }
  }
  const tree = new BarnesHut(positions);
  expect(Math.abs(tree.repel() / exactTotal - 1)).toBeLessThan(0.03);
  const error = Math.hypot(...exact.map((force, at) => force - tree.forces[at]));
  expect(error / Math.hypot(...exact)).toBeLessThan(0.06);
});
