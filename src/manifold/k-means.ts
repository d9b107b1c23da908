import { mapTask, type Pool, type Task } from '../base/pool.ts';
import { type Random, seededRandom } from '../base/random.ts';
import { sharedArray } from '../base/shared-array.ts';
import { measureGroups } from './cluster-quality.ts';
import { moveToMeans, type Points, pointsOf, squaredDistance, takeRows } from './points.ts';

export interface Clustering {
  /** [cluster][axis]. */
  centroids: number[];
  /** Davies-Bouldin index: lower is better. */
  index: number;
}

const RESTARTS = 4;
const MOST_PASSES = 60;
/** A pass that lowers the sum of squares by less than this share is the last. */
const SETTLED = 1e-4;

/** Judged on the axes that the row has; -1 if it has none. */
function nearestCentroid(centroids: Points, { dimensions, values }: Points, row: number): number {
  let nearest = -1;
  let least = Infinity;
  for (let cluster = 0; cluster < centroids.rows; cluster++) {
    let square = 0;
    let missing = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const gap = values[row * dimensions + axis] - centroids.values[cluster * dimensions + axis];
      if (Number.isNaN(gap)) missing++;
      else square += gap * gap;
    }
    if (missing === dimensions) break;
    if (square >= least) continue;
    least = square;
    nearest = cluster;
  }
  return nearest;
}

/** Each row's nearest centroid; -1 where all of the row is missing. */
export function assignClusters(centroids: ArrayLike<number>, points: Points): Int16Array {
  const centres = pointsOf(centroids, points.dimensions);
  const safe = safeSquares(centres);
  const clusters = sharedArray(Int16Array, points.rows);
  // A row is usually in the cluster of the row before.
  for (let row = 0, last = 0; row < points.rows; row++) {
    clusters[row] =
      squaredDistance(points, row, centres, last) < safe[last] ? last : nearestCentroid(centres, points, row);
    last = Math.max(0, clusters[row]);
  }
  return clusters;
}

/** The best of several K-means++ starts, on complete rows of which at least `k` differ. */
export function kMeans(points: Points, k: number, seed: number): Clustering {
  const runs = Array.from({ length: RESTARTS }, (_, restart) => {
    const centroids = seedCentroids(points, k, seededRandom(seed, k, restart));
    return { centroids, squares: settle(points, centroids) };
  });
  const { values } = runs.reduce((best, run) => (run.squares < best.squares ? run : best)).centroids;
  return { centroids: [...values], index: measureGroups(points, assignClusters(values, points), k).index };
}

/** Each centroid is a row drawn in proportion to its squared distance from those before it. */
function seedCentroids(points: Points, k: number, random: Random): Points {
  const squares = new Float64Array(points.rows).fill(Infinity);
  const chosen = [Math.floor(random() * points.rows)];
  while (chosen.length < k) {
    let total = 0;
    for (let row = 0; row < points.rows; row++) {
      squares[row] = Math.min(squares[row], squaredDistance(points, row, points, chosen[chosen.length - 1]));
      total += squares[row];
    }
    let next = 0;
    for (let left = random() * total; next < points.rows - 1 && left >= squares[next]; next++)
      left -= squares[next];
    chosen.push(next);
  }
  return takeRows(points, chosen);
}

/** Lloyd's passes. Returns the sum of squared distances to the centroids. */
function settle(points: Points, centroids: Points): number {
  const clusters = new Int16Array(points.rows);
  let squares = Infinity;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const safe = safeSquares(centroids);
    const before = squares;
    squares = 0;
    for (let row = 0; row < points.rows; row++) {
      let square = squaredDistance(points, row, centroids, clusters[row]);
      if (square >= safe[clusters[row]]) {
        clusters[row] = nearestCentroid(centroids, points, row);
        square = squaredDistance(points, row, centroids, clusters[row]);
      }
      squares += square;
    }
    moveToMeans(centroids, points, clusters);
    if (before - squares <= SETTLED * squares) break;
  }
  return squares;
}

/** Within half the way to the next centroid, no other can be nearer. */
function safeSquares(centroids: Points): Float64Array {
  const safe = new Float64Array(centroids.rows).fill(Infinity);
  for (let a = 0; a < safe.length; a++) {
    for (let b = 0; b < safe.length; b++) {
      if (a !== b) safe[a] = Math.min(safe[a], squaredDistance(centroids, a, centroids, b) / 4);
    }
  }
  return safe;
}

export const kMeansTask: Task<{ points: Points; k: number; seed: number }, Clustering> = {
  name: 'kMeans',
  run: ({ points, k, seed }) => kMeans(points, k, seed),
};

/** K-means for each count of clusters. */
export function sweepKMeans(
  points: Points,
  counts: number[],
  seed: number,
  pool: Pool,
): Promise<Clustering[]> {
  return mapTask(
    pool,
    kMeansTask,
    counts.map((k) => ({ points, k, seed })),
  );
}

export function bestClustering(sweep: readonly Clustering[]): Clustering {
  return sweep.reduce((best, clustering) => (clustering.index < best.index ? clustering : best));
}
