import { type JobContext, stepOf } from '../../base/pool.ts';
import { moments } from '../../base/statistics.ts';
import { scaledRows } from '../../features/electrofacies.ts';
import { type GroupQuality, measureGroups, trustworthiness } from '../../manifold/cluster-quality.ts';
import { embedRows, METHOD_NAMES, METHODS, type Method } from '../../manifold/embedding.ts';
import { assignClusters } from '../../manifold/k-means.ts';
import { axisOf, pointsOf, spreadRows } from '../../manifold/points.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import { type ClusterInput, includedRows } from './cluster.ts';
import { completeRows, fitElectrofacies } from './fit-electrofacies.ts';

export interface EmbeddingQuality {
  method: Method;
  trustworthiness: number;
  /** Distances are in units of the embedding's root-mean-square radius, so that methods compare. */
  ofClusters: GroupQuality;
  /** Null unless two or more classes are labelled. */
  ofLabels: GroupQuality | null;
  /** The rows that were measured. */
  x: Float32Array;
  y: Float32Array;
  clusters: Int16Array;
  labels: Int16Array;
}

const LANDMARKS = 5000;
const MEASURED_ROWS = 5000;
const TRUST_PROBES = 500;

/** Embeds the same rows by each method, and measures how well each keeps neighbours, rocks and clusters. */
export async function compareEmbeddings(
  input: Omit<ClusterInput, 'method'> & { classes: number },
  context: JobContext,
): Promise<EmbeddingQuality[]> {
  const { wells, classes } = input;
  const included = includedRows(input);
  const qualities: EmbeddingQuality[] = [];
  for (const [turn, method] of METHODS.entries()) {
    const { pool, report } = stepOf(context, turn / METHODS.length, (turn + 1) / METHODS.length);
    const { electrofacies } = await fitElectrofacies(
      { ...input, included, method, landmarks: LANDMARKS },
      { pool, report: ({ done }) => report({ stage: `Embedding by ${METHOD_NAMES[method]}`, done }) },
    );
    const complete = wells.map((well, at) => completeRows(well, electrofacies.curves, included?.[at]));
    const share = MEASURED_ROWS / complete.reduce((sum, rows) => sum + rows.length, 0);
    const measured = complete.map((rows) =>
      spreadRows(rows.length, Math.ceil(share * rows.length)).map((at) => rows[at]),
    );
    const values = wells.flatMap((well, at) => [...scaledRows(electrofacies, well, measured[at]).values]);
    const labels = Int16Array.from(
      wells.flatMap((well, at) => Array.from(measured[at], (row) => well.labels?.[row] ?? NO_CLASS)),
    );
    const points = pointsOf(values, electrofacies.curves.length);
    const positions = embedRows(electrofacies.embedding, points);
    const clusters = assignClusters(electrofacies.centroids, positions);
    const [x, y] = [axisOf(positions, 0), axisOf(positions, 1)];
    const radius = Math.hypot(moments(x).deviation, moments(y).deviation);
    const unit = { ...positions, values: positions.values.map((value) => value / radius) };
    const ofLabels = measureGroups(unit, labels, classes);
    qualities.push({
      method,
      trustworthiness: trustworthiness(points, positions, TRUST_PROBES),
      ofClusters: measureGroups(unit, clusters, electrofacies.centroids.length / 2),
      ofLabels: Number.isNaN(ofLabels.index) ? null : ofLabels,
      x,
      y,
      clusters,
      labels,
    });
  }
  return qualities;
}
