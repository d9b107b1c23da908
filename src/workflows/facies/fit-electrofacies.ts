import { type JobContext, stepOf } from '../../base/pool.ts';
import { seededRandom } from '../../base/random.ts';
import { type Notice, Refusal } from '../../base/refusal.ts';
import {
  type EmbeddingFrame,
  type EmbeddingOptions,
  embedRows,
  FEWEST_ROWS,
  fitEmbedding,
} from '../../manifold/embedding.ts';
import { assignClusters, bestClustering, type Clustering, sweepKMeans } from '../../manifold/k-means.ts';
import { distinctRows } from '../../manifold/landmarks.ts';
import { MOST_DIMENSIONS } from '../../manifold/place.ts';
import { type Points, spreadRows, takeRows } from '../../manifold/points.ts';
import { fitScaler, scaleColumns } from '../../manifold/scaler.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { type CurveClusters, comparableValues, type Electrofacies } from '../../features/electrofacies.ts';
import { proposeCurves, rowsWithAll } from './facies-curves.ts';

export interface ElectrofaciesInput extends EmbeddingOptions {
  wells: PreparedWell[];
  /** Keys of `PreparedWell.logs`; null takes the usual rock logs. */
  curves: string[] | null;
  /** `auto` takes the count with the lowest Davies-Bouldin index. */
  k: number | 'auto';
  /** By well, 1 for each row to fit on. Without it, every row. */
  included?: Uint8Array[];
}

export interface ElectrofaciesFit {
  electrofacies: Electrofacies;
  /** The clustering for each count that was tried, fewest clusters first, each in physical order. */
  sweep: Clustering[];
  notices: Notice[];
}

export const MOST_CLUSTERS = 100;
const MOST_PROPOSED_CLUSTERS = 24;
const SAMPLE_ROWS = 72_000;
const K_MEANS_ROWS = 8000;

/** Clusters are numbered by rising mean of the first of these that is used: from clean to shaly, tight to porous. */
const ORDER_CURVES = ['GR', 'SGR', 'NPHI', 'DTC', 'RHOB'];

export function orderCurve(curves: readonly string[]): string {
  return ORDER_CURVES.find((key) => curves.includes(key)) ?? curves[0];
}

/**
 * Scales, embeds and clusters the rows that have every curve. Progress carries `EmbeddingFrame`s, whose rows
 * are counted through the wells, one after another.
 */
export async function fitElectrofacies(
  input: ElectrofaciesInput,
  context: JobContext,
): Promise<ElectrofaciesFit> {
  const { curves, columns, fieldRows, notices } = sampleVaryingCurves(input);
  const scaler = fitScaler(columns);
  const points = scaleColumns(scaler, columns);
  const counts = countsToTry(input.k, distinctRows(points).length);
  const embedding = await fitEmbedding(points, input, renumberFrames(stepOf(context, 0, 0.9), fieldRows));

  context.report({ stage: 'Finding clusters', done: 0.9 });
  const rows = spreadRows(points.rows, K_MEANS_ROWS);
  const positions = embedRows(embedding, takeRows(points, rows));
  const places = distinctRows(positions).length;
  if (input.k !== 'auto' && input.k > places) throw tooManyClusters(input.k, places);
  const levels = Float32Array.from(rows, (row) => columns[curves.indexOf(orderCurve(curves))][row]);
  const clusterings = await sweepKMeans(
    positions,
    counts.filter((k) => k <= Math.max(2, places)),
    input.seed,
    context.pool,
  );
  const sweep = clusterings.map((clustering) => inPhysicalOrder(clustering, positions, levels));
  const chosen = sweep.find(({ centroids }) => centroids.length / 2 === input.k) ?? bestClustering(sweep);
  return { electrofacies: { curves, scaler, embedding, centroids: chosen.centroids }, sweep, notices };
}

/** K-means on the scaled curves themselves, for comparison with clustering an embedding. */
export async function fitCurveClusters(input: SampleInput, { pool }: JobContext): Promise<CurveClusters> {
  const { curves, columns } = sampleVaryingCurves(input);
  const scaler = fitScaler(columns);
  const points = takeRows(scaleColumns(scaler, columns), spreadRows(columns[0].length, K_MEANS_ROWS));
  const sweep = await sweepKMeans(points, countsToTry('auto', distinctRows(points).length), input.seed, pool);
  return { curves, scaler, centroids: bestClustering(sweep).centroids };
}

function tooManyClusters(k: number, rows: number): Refusal {
  return new Refusal(`${k} clusters cannot be made from ${rows} different rows. Ask for fewer.`);
}

function countsToTry(k: number | 'auto', rows: number): number[] {
  if (k !== 'auto' && k > rows && rows >= FEWEST_ROWS) throw tooManyClusters(k, rows);
  if (k !== 'auto' && (k < 2 || k > MOST_CLUSTERS))
    throw new Refusal(`Ask for 2 to ${MOST_CLUSTERS} clusters.`);
  // The index falls to zero as clusters shrink to single rows, so a small table is offered fewer.
  const most = Math.min(MOST_PROPOSED_CLUSTERS, Math.max(2, Math.floor(Math.sqrt(rows))));
  const counts = Array.from({ length: most - 1 }, (_, position) => position + 2);
  return k !== 'auto' && k > most ? [...counts, k] : counts;
}

function inPhysicalOrder(
  { centroids, index }: Clustering,
  positions: Points,
  levels: Float32Array,
): Clustering {
  const sums = new Float64Array(centroids.length / 2);
  const sizes = new Float64Array(sums.length);
  assignClusters(centroids, positions).forEach((cluster, row) => {
    sums[cluster] += levels[row];
    sizes[cluster]++;
  });
  const order = [...sums.keys()].sort((a, b) => sums[a] / sizes[a] - sums[b] / sizes[b]);
  return { index, centroids: order.flatMap((cluster) => centroids.slice(2 * cluster, 2 * cluster + 2)) };
}

/** Where each well begins when rows are counted through the wells, and then their total. */
export function wellStarts(wells: readonly PreparedWell[]): number[] {
  const starts = [0];
  for (const { depth } of wells) starts.push(starts[starts.length - 1] + depth.length);
  return starts;
}

function renumberFrames(context: JobContext, fieldRows: Uint32Array): JobContext {
  return {
    pool: context.pool,
    report(progress) {
      const frame = progress.detail as EmbeddingFrame;
      context.report({ ...progress, detail: { ...frame, rows: frame.rows.map((row) => fieldRows[row]) } });
    },
  };
}

type SampleInput = Pick<ElectrofaciesInput, 'wells' | 'curves' | 'included' | 'seed'>;

interface Sample {
  columns: Float32Array[];
  fieldRows: Uint32Array;
}

function sampleVaryingCurves(input: SampleInput): Sample & { curves: string[]; notices: Notice[] } {
  const asked = input.curves ?? proposeCurves(input.wells);
  if (asked.length === 0) throw new Refusal('There are no log curves to cluster.');
  if (asked.length > MOST_DIMENSIONS) throw new Refusal(`Choose at most ${MOST_DIMENSIONS} curves.`);
  const read = asked.filter((key) =>
    input.wells.some((well) => comparableValues(well, key).some(Number.isFinite)),
  );
  const sampled = read.length > 0 ? read : asked;
  const { columns, fieldRows } = sampleCompleteRows(input, sampled);
  const varies = columns.map((column) => column.some((value) => value !== column[0]));
  if (!varies.includes(true))
    throw new Refusal(`Every row has the same ${asked.join(', ')}, so there is nothing to cluster.`);
  const curves = sampled.filter((_, axis) => varies[axis]);
  return {
    curves,
    columns: columns.filter((_, axis) => varies[axis]),
    fieldRows,
    notices: asked
      .filter((key) => !curves.includes(key))
      .map((key) => ({ message: `${key} is constant, and was left out.` })),
  };
}

export function completeRows(well: PreparedWell, curves: string[], included?: Uint8Array): Uint32Array {
  const usable = included ? included.slice() : new Uint8Array(well.depth.length).fill(1);
  for (const key of curves) {
    const values = comparableValues(well, key);
    for (let row = 0; row < usable.length; row++) if (Number.isNaN(values[row])) usable[row] = 0;
  }
  const rows = new Uint32Array(usable.length);
  let count = 0;
  for (let row = 0; row < usable.length; row++) if (usable[row]) rows[count++] = row;
  return rows.subarray(0, count);
}

function sampleCompleteRows(input: SampleInput, curves: string[]): Sample {
  const starts = wellStarts(input.wells);
  // Taken by id, so that the order in which files were given changes nothing.
  const order = [...input.wells.keys()].sort((a, b) => (input.wells[a].id < input.wells[b].id ? -1 : 1));
  const wells = order.map((position) => input.wells[position]);
  const complete = wells.map((well, position) =>
    completeRows(well, curves, input.included?.[order[position]]),
  );
  const total = complete.reduce((sum, rows) => sum + rows.length, 0);
  if (total < FEWEST_ROWS) {
    const [scarcest] = curves.toSorted((a, b) => rowsWithAll(wells, [a]) - rowsWithAll(wells, [b]));
    const advice =
      rowsWithAll(wells, [scarcest]) < Math.max(...curves.map((key) => rowsWithAll(wells, [key])))
        ? ` ${scarcest} has the fewest readings.`
        : '';
    throw new Refusal(
      `Too few rows: clustering needs ${FEWEST_ROWS} that have all of ${curves.join(', ')}, and there are ${total}.${advice}`,
    );
  }
  const random = seededRandom(input.seed);
  const share = SAMPLE_ROWS / total;
  const taken = complete.map((rows) => rows.filter(() => random() < share));
  const count = taken.reduce((sum, rows) => sum + rows.length, 0);
  const columns = curves.map(() => new Float32Array(count));
  const fieldRows = new Uint32Array(count);
  let filled = 0;
  wells.forEach((well, position) => {
    const rows = taken[position];
    curves.forEach((key, axis) => columns[axis].set(comparableValues(well, key, rows), filled));
    fieldRows.set(
      rows.map((row) => starts[order[position]] + row),
      filled,
    );
    filled += rows.length;
  });
  return { columns, fieldRows };
}
