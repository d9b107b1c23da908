import { findNeighbours } from './neighbours.ts';
import { emptyPoints, moveToMeans, type Points, spreadRows, squaredDistance, takeRows } from './points.ts';

export interface GroupQuality {
  /** By group: the mean distance of its rows from its centroid; NaN for an empty group. */
  scatter: number[];
  /** The mean distance between two groups' centroids. */
  separation: number;
  /** Davies-Bouldin: the mean over groups of the worst (scatter + scatter) / centroid distance. Lower is better. */
  index: number;
}

/** How compact and how far apart the groups lie. Rows of group -1 are left out. */
export function measureGroups(points: Points, groups: ArrayLike<number>, count: number): GroupQuality {
  const centres = emptyPoints(count, points.dimensions);
  const sizes = moveToMeans(centres, points, groups);
  const distances = new Float64Array(count);
  for (let row = 0; row < points.rows; row++) {
    if (groups[row] >= 0)
      distances[groups[row]] += Math.sqrt(squaredDistance(points, row, centres, groups[row]));
  }
  const scatter = Array.from(distances, (sum, group) => sum / sizes[group]);
  const present = [...sizes.keys()].filter((group) => sizes[group] > 0);
  if (present.length < 2) return { scatter, separation: NaN, index: NaN };

  let gaps = 0;
  let ratios = 0;
  for (const a of present) {
    let worst = 0;
    for (const b of present) {
      if (a === b) continue;
      const gap = Math.sqrt(squaredDistance(centres, a, centres, b));
      gaps += gap;
      worst = Math.max(worst, (scatter[a] + scatter[b]) / gap);
    }
    ratios += worst;
  }
  return {
    scatter,
    separation: gaps / (present.length * (present.length - 1)),
    index: ratios / present.length,
  };
}

/**
 * Venna and Kaski's trustworthiness: 1 when each row's neighbours in the embedding are its true neighbours, and
 * about 0.5 when they are arbitrary. It is averaged over at most `probes` rows, each ranked against all rows.
 */
export function trustworthiness(
  points: Points,
  positions: Points,
  probes = Infinity,
  neighbours = 15,
): number {
  const { rows } = points;
  const k = Math.min(neighbours, Math.ceil(rows / 2) - 1);
  const probed = spreadRows(rows, probes);
  const shown = findNeighbours(positions, takeRows(positions, probed), k + 1);
  let excess = 0;
  probed.forEach((row, probe) => {
    const others = shown.rows
      .subarray(probe * shown.count, (probe + 1) * shown.count)
      .filter((other) => other !== row);
    const limits = Float64Array.from(others.subarray(0, k), (other) =>
      squaredDistance(points, row, points, other),
    ).sort();
    // The row counts itself, which makes each count a rank from 1.
    const ranks = new Int32Array(k);
    for (let other = 0; other < rows; other++) {
      const square = squaredDistance(points, row, points, other);
      for (let slot = k - 1; slot >= 0 && square < limits[slot]; slot--) ranks[slot]++;
    }
    for (const rank of ranks) excess += Math.max(0, rank - k);
  });
  return 1 - (2 * excess) / (probed.length * k * (2 * rows - 3 * k - 1));
}
