import { sharedArray } from '../base/shared-array.ts';

/** Coordinates by row, as distances want them: row `r` starts at `values[r * dimensions]`. NaN is missing. */
export interface Points {
  rows: number;
  dimensions: number;
  values: Float32Array;
}

export function emptyPoints(rows: number, dimensions: number): Points {
  return { rows, dimensions, values: sharedArray(Float32Array, rows * dimensions) };
}

export function pointsOf(values: ArrayLike<number>, dimensions: number): Points {
  const points = emptyPoints(values.length / dimensions, dimensions);
  points.values.set(values);
  return points;
}

export function pointsFromColumns(columns: readonly ArrayLike<number>[]): Points {
  const points = emptyPoints(columns[0].length, columns.length);
  const { rows, dimensions, values } = points;
  columns.forEach((column, axis) => {
    for (let row = 0; row < rows; row++) values[row * dimensions + axis] = column[row];
  });
  return points;
}

export function axisOf({ rows, dimensions, values }: Points, axis: number): Float32Array {
  const column = sharedArray(Float32Array, rows);
  for (let row = 0; row < rows; row++) column[row] = values[row * dimensions + axis];
  return column;
}

export function takeRows({ dimensions, values }: Points, rows: ArrayLike<number>): Points {
  const taken = emptyPoints(rows.length, dimensions);
  for (let row = 0; row < rows.length; row++) {
    for (let axis = 0; axis < dimensions; axis++)
      taken.values[row * dimensions + axis] = values[rows[row] * dimensions + axis];
  }
  return taken;
}

/** Rows `from` up to `to`, without a copy. */
export function sliceRows({ dimensions, values }: Points, from: number, to: number): Points {
  return { rows: to - from, dimensions, values: values.subarray(from * dimensions, to * dimensions) };
}

/** Consecutive pieces of at most `size` rows, one for each task. */
export function chunksOf(points: Points, size: number): Points[] {
  return Array.from({ length: Math.ceil(points.rows / size) }, (_, chunk) =>
    sliceRows(points, chunk * size, Math.min(points.rows, (chunk + 1) * size)),
  );
}

/** One array per row, as umap-js and ml-pca take them. */
export function nestedRows({ rows, dimensions, values }: Points): number[][] {
  return Array.from({ length: rows }, (_, row) => [
    ...values.subarray(row * dimensions, (row + 1) * dimensions),
  ]);
}

export function squaredDistance(a: Points, aRow: number, b: Points, bRow: number): number {
  const { dimensions } = a;
  let sum = 0;
  for (let axis = 0; axis < dimensions; axis++) {
    const gap = a.values[aRow * dimensions + axis] - b.values[bRow * dimensions + axis];
    sum += gap * gap;
  }
  return sum;
}

/** Moves each centre that has rows to their mean, and returns the groups' sizes. Group -1 is left out. */
export function moveToMeans(
  centres: Points,
  { rows, dimensions, values }: Points,
  groups: ArrayLike<number>,
): Int32Array {
  const sums = new Float64Array(centres.values.length);
  const sizes = new Int32Array(centres.rows);
  for (let row = 0; row < rows; row++) {
    const group = groups[row];
    if (group < 0) continue;
    sizes[group]++;
    for (let axis = 0; axis < dimensions; axis++)
      sums[group * dimensions + axis] += values[row * dimensions + axis];
  }
  sums.forEach((sum, at) => {
    const size = sizes[Math.floor(at / dimensions)];
    if (size > 0) centres.values[at] = sum / size;
  });
  return sizes;
}

/** Up to `limit` row numbers, evenly spread over `rows`. */
export function spreadRows(rows: number, limit: number): Uint32Array {
  const count = Math.min(rows, limit);
  return Uint32Array.from({ length: count }, (_, position) => Math.floor((position * rows) / count));
}
