// Paper 2's columns: curves matched to a key well, their place in an embedding, and their cluster.
import * as v from 'valibot';
import { assignClusters } from '../manifold/k-means.ts';
import { FLAGS, type PreparedWell } from '../wells/field.ts';
import { isFill } from '../wells/flags.ts';
import { normalisationSchema, withNormalisation } from '../wells/normalise.ts';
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

export const manifoldSchema = v.object({
  /** Null where the wells come normalised, by the project's own choice of key well. */
  normalisation: v.nullable(normalisationSchema),
  /** Both take wells that are matched to the key well. */
  electrofacies: v.nullable(electrofaciesSchema),
  curveClusters: v.nullable(curveClustersSchema),
});

export type Manifold = v.InferOutput<typeof manifoldSchema>;

/** Metres. A shorter log shows a bed or two, and its mean tells of those rather than of the tool. */
const SHORTEST_MATCHED = 100;

export function isLongEnoughToMatch({ logs, depth }: PreparedWell, curve: string): boolean {
  const isRead = (value: number): boolean => !Number.isNaN(value);
  if (!Object.hasOwn(logs, curve)) return false;
  return depth[logs[curve].findLastIndex(isRead)] - depth[logs[curve].findIndex(isRead)] >= SHORTEST_MATCHED;
}

/** A long fill would otherwise set a log's mean and deviation. */
export function withoutFills(well: PreparedWell): PreparedWell {
  if (!well.flags.some((bits) => bits & FLAGS.flatLine)) return well;
  const logs = Object.entries(well.logs).map(([key, values]) => [
    key,
    values.map((value, row) => (isFill(well, key, row) ? NaN : value)),
  ]);
  return { ...well, logs: Object.fromEntries(logs) as PreparedWell['logs'] };
}

/** The well with its long logs moved and stretched to the key well's mean and deviation. */
export function matchKeyWell(well: PreparedWell, normalisation: Manifold['normalisation']): PreparedWell {
  if (!normalisation) return well;
  const targets = normalisation.targets.filter(({ curve }) => isLongEnoughToMatch(well, curve));
  return withNormalisation(withoutFills(well), { ...normalisation, targets });
}

function matchedWell(frame: WellFrame): PreparedWell {
  return frame.once('key well', () => matchKeyWell(frame.well, frame.set.manifold?.normalisation ?? null));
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

/** These columns mix all the curves, so an explanation lists them on their own. */
const EMBEDDING_SOURCE = 'electrofacies';

export const MANIFOLD_KINDS: Record<string, FeatureKind> = {
  matched: {
    sources: ({ curve = '' }) => [curve],
    fill: (column, frame, { curve = '' }) =>
      column.set(comparableValues(matchedWell(frame), curve, frame.rows)),
  },
  embedding: {
    sources: () => [EMBEDDING_SOURCE],
    fill: (column, frame, { part }) => column.set(placementOf(frame)?.[part === 1 ? 'x' : 'y'] ?? []),
  },
  cluster: {
    sources: () => [EMBEDDING_SOURCE],
    fill(column, frame, { part }) {
      clustersOf(frame)?.forEach((cluster, at) => {
        if (cluster >= 0) column[at] = Number(cluster + 1 === part);
      });
    },
  },
};
