import { mapTask, type Pool, type Task } from '../base/pool.ts';
import { type Random, seededRandom } from '../base/random.ts';
import { sharedArray } from '../base/shared-array.ts';
import { measureGroups } from './cluster-quality.ts';
import type { Points } from './points.ts';

/** K-means in the plane. */
export interface Clustering {
  /** x, y pairs. */
  centroids: number[];
  /** Davies-Bouldin index: lower is better. */
  index: number;
}

const RESTARTS = 4;
const MOST_PASSES = 60;
/** A pass that lowers the sum of squares by less than this share is the last. */
const SETTLED = 1e-4;

export function nearestCentroid(centroids: ArrayLike<number>, x: number, y: number): number {
  let nearest = -1;
  let least = Infinity;
  for (let at = 0; at < centroids.length; at += 2) {
    const square = (x - centroids[at]) ** 2 + (y - centroids[at + 1]) ** 2;
    if (!(square < least)) continue;
    least = square;
    nearest = at >> 1;
  }
  return nearest;
}

/** Each position's nearest centroid; -1 where the position is missing. */
export function assignClusters(centroids: ArrayLike<number>, { rows, values }: Points): Int16Array {
  const centres = Float64Array.from(centroids);
  const clusters = sharedArray(Int16Array, rows);
  for (let row = 0; row < rows; row++)
    clusters[row] = nearestCentroid(centres, values[2 * row], values[2 * row + 1]);
  return clusters;
}

/** The best of several K-means++ starts. There must be at least `k` distinct positions. */
export function kMeans(positions: Points, k: number, seed: number): Clustering {
  const runs = Array.from({ length: RESTARTS }, (_, restart) => {
    const centroids = seedCentroids(positions, k, seededRandom(seed, k, restart));
    return { centroids, squares: settle(positions, centroids) };
  });
  const { centroids } = runs.reduce((best, run) => (run.squares < best.squares ? run : best));
  const { index } = measureGroups(positions, assignClusters(centroids, positions), k);
  return { centroids: [...centroids], index };
}

/** Each centroid is a position drawn in proportion to its squared distance from those before it. */
function seedCentroids({ rows, values }: Points, k: number, random: Random): Float64Array {
  const centroids = new Float64Array(2 * k);
  const squares = new Float64Array(rows).fill(Infinity);
  let chosen = Math.floor(random() * rows);
  for (let cluster = 0; cluster < k; cluster++) {
    const [x, y] = [values[2 * chosen], values[2 * chosen + 1]];
    centroids.set([x, y], 2 * cluster);
    let total = 0;
    for (let row = 0; row < rows; row++) {
      squares[row] = Math.min(squares[row], (values[2 * row] - x) ** 2 + (values[2 * row + 1] - y) ** 2);
      total += squares[row];
    }
    let remaining = random() * total;
    for (chosen = 0; chosen < rows - 1 && remaining >= squares[chosen]; chosen++)
      remaining -= squares[chosen];
  }
  return centroids;
}

/** Lloyd's passes. Returns the sum of squared distances to the centroids. */
function settle({ rows, values }: Points, centroids: Float64Array): number {
  const k = centroids.length / 2;
  const clusters = new Int16Array(rows);
  let squares = Infinity;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const safe = safeSquares(centroids);
    const sums = new Float64Array(2 * k);
    const sizes = new Int32Array(k);
    const before = squares;
    squares = 0;
    for (let row = 0; row < rows; row++) {
      const x = values[2 * row];
      const y = values[2 * row + 1];
      let cluster = clusters[row];
      if ((x - centroids[2 * cluster]) ** 2 + (y - centroids[2 * cluster + 1]) ** 2 > safe[cluster])
        cluster = clusters[row] = nearestCentroid(centroids, x, y);
      squares += (x - centroids[2 * cluster]) ** 2 + (y - centroids[2 * cluster + 1]) ** 2;
      sums[2 * cluster] += x;
      sums[2 * cluster + 1] += y;
      sizes[cluster]++;
    }
    for (let at = 0; at < 2 * k; at++) if (sizes[at >> 1] > 0) centroids[at] = sums[at] / sizes[at >> 1];
    if (before - squares <= SETTLED * squares) break;
  }
  return squares;
}

/** Within half the way to the next centroid, no other can be nearer. */
function safeSquares(centroids: Float64Array): Float64Array {
  const safe = new Float64Array(centroids.length / 2).fill(Infinity);
  for (let a = 0; a < safe.length; a++) {
    for (let b = 0; b < safe.length; b++) {
      const square =
        (centroids[2 * a] - centroids[2 * b]) ** 2 + (centroids[2 * a + 1] - centroids[2 * b + 1]) ** 2;
      if (a !== b) safe[a] = Math.min(safe[a], square / 4);
    }
  }
  return safe;
}

export const kMeansTask: Task<{ positions: Points; k: number; seed: number }, Clustering> = {
  name: 'kMeans',
  run: ({ positions, k, seed }) => kMeans(positions, k, seed),
};

/** K-means for each count of clusters. */
export function sweepKMeans(
  positions: Points,
  counts: number[],
  seed: number,
  pool: Pool,
): Promise<Clustering[]> {
  return mapTask(
    pool,
    kMeansTask,
    counts.map((k) => ({ positions, k, seed })),
  );
}
