import { mapTask, type Pool, type Task } from '../base/pool.ts';
import { KdTree } from './kd-tree.ts';
import { chunksOf, type Points } from './points.ts';

/** The `count` nearest rows to each query, nearest first, as [query][neighbour]. */
export interface Neighbours {
  count: number;
  rows: Int32Array;
  distances: Float32Array;
}

export function findNeighbours(points: Points, queries: Points, most: number): Neighbours {
  const tree = new KdTree(points, most, queries.rows);
  const count = tree.found.length;
  const rows = new Int32Array(queries.rows * count);
  const distances = new Float32Array(rows.length);
  for (let query = 0; query < queries.rows; query++) {
    tree.search(queries.values, query * queries.dimensions);
    rows.set(tree.found, query * count);
    for (let slot = 0; slot < count; slot++) distances[query * count + slot] = Math.sqrt(tree.squares[slot]);
  }
  return { count, rows, distances };
}

export const neighboursTask: Task<{ points: Points; queries: Points; most: number }, Neighbours> = {
  name: 'neighbours',
  run: ({ points, queries, most }) => findNeighbours(points, queries, most),
};

/** Each row's neighbours among distinct `points`. A row is its own first neighbour. */
export async function ownNeighbours(points: Points, most: number, pool: Pool): Promise<Neighbours> {
  const chunks = chunksOf(points, Math.ceil(points.rows / pool.size));
  const parts = await mapTask(
    pool,
    neighboursTask,
    chunks.map((queries) => ({ points, queries, most })),
  );
  const { count } = parts[0];
  const rows = new Int32Array(points.rows * count);
  const distances = new Float32Array(rows.length);
  parts.forEach((part, chunk) => {
    rows.set(part.rows, chunk * parts[0].rows.length);
    distances.set(part.distances, chunk * parts[0].rows.length);
  });
  return { count, rows, distances };
}

/** Weighted links, each listed from both ends: row `r` has those from `starts[r]` up to `starts[r + 1]`. */
export interface Graph {
  starts: Int32Array;
  targets: Int32Array;
  weights: Float32Array;
}

/** Joins each row's view of its neighbours with theirs of it. `strengths` is laid out as `rows` is. */
export function symmetricGraph(
  { count, rows }: Neighbours,
  strengths: Float32Array,
  join: (outward: number, inward: number) => number,
): Graph {
  const size = rows.length / count;
  const starts = new Int32Array(size + 1);
  const returning = new Int32Array(rows.length).fill(-1);
  for (let row = 0; row < size; row++) {
    for (let link = row * count + 1; link < (row + 1) * count; link++) {
      const other = rows[link];
      for (let back = other * count + 1; back < (other + 1) * count; back++) {
        if (rows[back] !== row) continue;
        returning[link] = back;
        break;
      }
      starts[row + 1]++;
      if (returning[link] < 0) starts[other + 1]++;
    }
  }
  for (let row = 0; row < size; row++) starts[row + 1] += starts[row];

  const targets = new Int32Array(starts[size]);
  const weights = new Float32Array(targets.length);
  const next = starts.slice();
  const add = (from: number, to: number, weight: number): void => {
    targets[next[from]] = to;
    weights[next[from]++] = weight;
  };
  for (let row = 0; row < size; row++) {
    for (let link = row * count + 1; link < (row + 1) * count; link++) {
      const isMutual = returning[link] >= 0;
      const weight = join(strengths[link], isMutual ? strengths[returning[link]] : 0);
      add(row, rows[link], weight);
      if (!isMutual) add(rows[link], row, weight);
    }
  }
  return { starts, targets, weights };
}

/** The positive rate at which `falling`, a decreasing function of it, meets `target`. */
export function solveRate(falling: (rate: number) => number, target: number, guess: number): number {
  let low = 0;
  let high = Infinity;
  let rate = guess;
  for (let step = 0; step < 40; step++) {
    const excess = falling(rate) - target;
    if (Math.abs(excess) < 1e-2) break;
    if (excess > 0) low = rate;
    else high = rate;
    rate = high === Infinity ? 2 * rate : (low + high) / 2;
  }
  return rate;
}
