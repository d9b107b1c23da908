// Paper 2's columns: curves matched to a key well, their place in an embedding, and their cluster.
import * as v from 'valibot';
import { moments } from '../base/statistics.ts';
import { assignClusters } from '../manifold/k-means.ts';
import { familyById } from '../wells/families.ts';
import type { PreparedWell } from '../wells/field.ts';
import {
  comparableValues,
  curveClustersSchema,
  electrofaciesSchema,
  type Placement,
  placeWell,
  scaledRows,
} from './electrofacies.ts';
import type { FeatureKind } from './feature-kind.ts';
import type { WellFrame } from './well-frame.ts';

/** Statistics of a log's `comparableValues` in the key well. */
const keyCurveSchema = v.object({ key: v.string(), mean: v.number(), deviation: v.number() });

export const manifoldSchema = v.object({
  keyCurves: v.array(keyCurveSchema),
  /** Both take wells that are matched to the key well. */
  electrofacies: v.nullable(electrofaciesSchema),
  curveClusters: v.nullable(curveClustersSchema),
});

export type KeyCurve = v.InferOutput<typeof keyCurveSchema>;
export type Manifold = v.InferOutput<typeof manifoldSchema>;

/** Metres. A shorter log shows a bed or two, and its mean tells of those rather than of the tool. */
const SHORTEST_MATCHED = 100;

/** A curve's statistics, or null where it is too short or too flat to be matched by them. */
export function keyCurveOf(well: PreparedWell, key: string): KeyCurve | null {
  const values = comparableValues(well, key);
  const { mean, deviation } = moments(values);
  const isRead = (value: number): boolean => !Number.isNaN(value);
  const span = well.depth[values.findLastIndex(isRead)] - well.depth[values.findIndex(isRead)];
  return span >= SHORTEST_MATCHED && deviation > 0 ? { key, mean, deviation } : null;
}

/** The well with each key curve moved and stretched to the key well's mean and deviation. */
export function matchKeyWell<Well extends PreparedWell>(well: Well, keyCurves: KeyCurve[]): Well {
  const logs = { ...well.logs };
  for (const { key, mean, deviation } of keyCurves) {
    const own = keyCurveOf(well, key);
    if (!own) continue;
    const family = familyById(key);
    // Kept just inside what is possible, so that a stretched reading is not taken for a missing one.
    const [low, high] = family?.possible ?? [-Infinity, Infinity];
    const margin = family?.logarithmic ? 1e-6 * low : family ? 1e-6 * (high - low) : 0;
    logs[key] = comparableValues(well, key).map((value) => {
      const matched = ((value - own.mean) / own.deviation) * deviation + mean;
      return Math.max(low + margin, Math.min(high - margin, family?.logarithmic ? 10 ** matched : matched));
    });
  }
  return { ...well, logs };
}

function matchedWell(frame: WellFrame): PreparedWell {
  return frame.once('key well', () => matchKeyWell(frame.well, frame.set.manifold?.keyCurves ?? []));
}

function placementOf(frame: WellFrame): Placement | undefined {
  const electrofacies = frame.set.manifold?.electrofacies ?? undefined;
  return frame.once(
    'placement',
    () => electrofacies && placeWell(electrofacies, matchedWell(frame), frame.rows),
  );
}

function clustersOf(frame: WellFrame): Int16Array | undefined {
  const fitted = frame.set.manifold?.curveClusters;
  if (!fitted) return placementOf(frame)?.cluster;
  return frame.once('clusters', () =>
    assignClusters(fitted.centroids, scaledRows(fitted, matchedWell(frame), frame.rows)),
  );
}

export const MANIFOLD_KINDS: Record<string, FeatureKind> = {
  matched: {
    sources: ({ curve = '' }) => [curve],
    fill: (column, frame, { curve = '' }) =>
      column.set(comparableValues(matchedWell(frame), curve, frame.rows)),
  },
  embedding: {
    sources: () => [],
    fill: (column, frame, { part }) => column.set(placementOf(frame)?.[part === 1 ? 'x' : 'y'] ?? []),
  },
  cluster: {
    sources: () => [],
    fill(column, frame, { part }) {
      clustersOf(frame)?.forEach((cluster, at) => {
        if (cluster >= 0) column[at] = Number(cluster + 1 === part);
      });
    },
  },
};
