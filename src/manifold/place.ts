import { KdTree } from './kd-tree.ts';
import { emptyPoints, type Points } from './points.ts';

/** Complete rows whose places in the embedding are known. */
export interface Landmarks {
  points: Points;
  positions: Points;
}

const NEIGHBOURS = 4;
/** Landmarks further apart than this share of the embedding's width are not averaged: between them lies nothing. */
const REACH = 0.04;

/**
 * Places each row among its nearest landmarks, judged on the columns that the row has; a row with none gets NaN.
 * A row's place depends on nothing but its own values, and a landmark falls on itself.
 */
export function placeRows(landmarks: Landmarks, points: Points): Points {
  const placed = emptyPoints(points.rows, 2);
  placed.values.fill(NaN);
  const reach = REACH * widthOf(landmarks.positions);
  for (const { axes, rows } of groupByColumnsPresent(points)) {
    if (axes.length === 0) continue;
    const tree = new KdTree(takeAxes(landmarks.points, axes), NEIGHBOURS, rows.length);
    const query = new Float32Array(axes.length);
    for (const row of rows) {
      for (let at = 0; at < axes.length; at++) query[at] = points.values[row * points.dimensions + axes[at]];
      tree.search(query, 0);
      blend(tree, landmarks.positions.values, reach, placed.values, row);
    }
  }
  return placed;
}

function blend(
  { found, squares }: KdTree,
  positions: Float32Array,
  reach: number,
  out: Float32Array,
  row: number,
): void {
  const nearestX = positions[2 * found[0]];
  const nearestY = positions[2 * found[0] + 1];
  let total = 1;
  let shiftX = 0;
  let shiftY = 0;
  for (let slot = 1; slot < found.length && squares[0] > 0; slot++) {
    const gapX = positions[2 * found[slot]] - nearestX;
    const gapY = positions[2 * found[slot] + 1] - nearestY;
    if (gapX * gapX + gapY * gapY > reach * reach) continue;
    const weight = (squares[0] / squares[slot]) ** 2;
    total += weight;
    shiftX += weight * gapX;
    shiftY += weight * gapY;
  }
  out[2 * row] = nearestX + shiftX / total;
  out[2 * row + 1] = nearestY + shiftY / total;
}

function widthOf({ values }: Points): number {
  let low = Infinity;
  let high = -Infinity;
  for (const value of values) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return high - low;
}

/** The most columns whose presence fits the bits of one number. */
export const MOST_DIMENSIONS = 48;

function groupByColumnsPresent({
  rows,
  dimensions,
  values,
}: Points): Iterable<{ axes: number[]; rows: number[] }> {
  const groups = new Map<number, { axes: number[]; rows: number[] }>();
  const allAxes = Array.from({ length: dimensions }, (_, axis) => axis);
  for (let row = 0; row < rows; row++) {
    const start = row * dimensions;
    let pattern = 0;
    for (let axis = 0; axis < dimensions; axis++)
      pattern = 2 * pattern + Number(Number.isNaN(values[start + axis]));
    const group = groups.get(pattern);
    if (group) group.rows.push(row);
    else
      groups.set(pattern, {
        axes: allAxes.filter((axis) => !Number.isNaN(values[start + axis])),
        rows: [row],
      });
  }
  return groups.values();
}

function takeAxes(points: Points, axes: number[]): Points {
  const { rows, dimensions } = points;
  if (axes.length === dimensions) return points;
  const values = new Float32Array(rows * axes.length);
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < axes.length; at++)
      values[row * axes.length + at] = points.values[row * dimensions + axes[at]];
  }
  return { rows, dimensions: axes.length, values };
}
