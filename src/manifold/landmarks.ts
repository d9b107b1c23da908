import { type Random, scramble, shuffle } from '../base/random.ts';
import { findNeighbours } from './neighbours.ts';
import { type Points, spreadRows, squaredDistance, takeRows } from './points.ts';

/** The first of each set of identical rows. Repeats would fill each other's neighbourhoods. */
export function distinctRows(points: Points): Uint32Array {
  const { rows, dimensions, values } = points;
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 1))).fill(-1);
  const mask = slots.length - 1;
  const kept: number[] = [];
  for (let row = 0; row < rows; row++) {
    let hash = 0;
    for (let axis = 0; axis < dimensions; axis++) hash = scramble(hash ^ bits[row * dimensions + axis]);
    let slot = hash & mask;
    while (slots[slot] >= 0 && squaredDistance(points, row, points, slots[slot]) > 0)
      slot = (slot + 1) & mask;
    if (slots[slot] >= 0) continue;
    slots[slot] = row;
    kept.push(row);
  }
  return Uint32Array.from(kept);
}

/** Landmarks are picked from at most this many candidates apiece. */
const CANDIDATES = 6;

/**
 * Up to `count` of the distinct `points`, in row order. Two thirds are drawn evenly, and so follow the density.
 * The rest are drawn in proportion to their distance from those, which gives rare kinds of row a place.
 */
export function chooseLandmarks(points: Points, count: number, random: Random): Uint32Array {
  if (points.rows <= count) return spreadRows(points.rows, count);
  const candidates = shuffle(spreadRows(points.rows, CANDIDATES * count), random);
  const even = candidates.subarray(0, Math.ceil((2 * count) / 3));
  const others = candidates.subarray(even.length);
  const { distances } = findNeighbours(takeRows(points, even), takeRows(points, others), 1);
  // Weighted sampling without replacement: the earliest of exponential waiting times.
  const waits = Float64Array.from(distances, (distance) => -Math.log(1 - random()) / distance);
  const far = spreadRows(others.length, Infinity)
    .sort((a, b) => waits[a] - waits[b])
    .subarray(0, count - even.length);
  return Uint32Array.from([...even, ...far.map((position) => others[position])]).sort();
}
