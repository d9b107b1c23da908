import * as v from 'valibot';
import { type JobContext, mapTask, type Task } from '../base/pool.ts';
import { normal, type Random, seededRandom } from '../base/random.ts';
import { Refusal } from '../base/refusal.ts';
import { chooseLandmarks, distinctRows } from './landmarks.ts';
import { ownNeighbours } from './neighbours.ts';
import { fitPca, type Pca, pcaStart, projectPca } from './pca.ts';
import { type Landmarks, placeRows } from './place.ts';
import { chunksOf, emptyPoints, type Points, pointsOf, takeRows } from './points.ts';
import { toDecimals } from './scaler.ts';
import { affinityGraph, optimiseTsne, TSNE_NEIGHBOURS } from './tsne.ts';
import { fuzzyGraph, refineUmap, UMAP_NEIGHBOURS } from './umap-refine.ts';

export const METHODS = ['umap', 'pca', 'tsne'] as const;
export type Method = (typeof METHODS)[number];
export const METHOD_NAMES: Record<Method, string> = { umap: 'UMAP', pca: 'PCA', tsne: 't-SNE' };

export const numbersSchema = v.array(v.pipe(v.number(), v.finite()));

/** A fitted map from scaled rows to the plane, as plain JSON. */
export const embeddingSchema = v.pipe(
  v.object({
    method: v.picklist(METHODS),
    pca: v.object({ mean: numbersSchema, loadings: v.array(numbersSchema), variance: numbersSchema }),
    /** [landmark][column]. */
    landmarks: numbersSchema,
    /** [landmark][x, y]. */
    positions: v.pipe(numbersSchema, v.minLength(2)),
  }),
  v.check(
    ({ pca, landmarks, positions }) =>
      positions.length % 2 === 0 &&
      2 * landmarks.length === positions.length * pca.mean.length &&
      pca.loadings.every((loading) => loading.length === pca.mean.length),
    'The parts of the embedding differ in size.',
  ),
);

export type Embedding = v.InferOutput<typeof embeddingSchema>;

export interface EmbeddingOptions {
  method: Method;
  seed: number;
  /** The most rows that are laid out against each other. The others are placed among them. */
  landmarks?: number;
}

/** `Progress.detail` while an embedding converges. */
export interface EmbeddingFrame {
  /** The rows that have a place so far. */
  rows: Uint32Array;
  /** x, y pairs. */
  positions: Float32Array;
}

export const FEWEST_ROWS = 5;
const LANDMARKS = 12_000;
const SKETCH_LANDMARKS = 1000;
const FRAME_MILLISECONDS = 200;

/** Embeds scaled, complete rows in two dimensions. */
export async function fitEmbedding(
  points: Points,
  options: EmbeddingOptions,
  context: JobContext,
): Promise<Embedding> {
  const { method, seed } = options;
  const distinct = distinctRows(points);
  if (distinct.length < FEWEST_ROWS)
    throw new Refusal(
      `Embedding needs at least ${FEWEST_ROWS} rows that differ; there are ${distinct.length}.`,
    );
  const random = seededRandom(seed);
  const pca = fitPca(points);
  const rows = chooseLandmarks(takeRows(points, distinct), options.landmarks ?? LANDMARKS, random).map(
    (position) => distinct[position],
  );
  const landmarks = takeRows(points, rows);
  const layout = { landmarks, rows, pca, random, context };
  const positions = method === 'pca' ? projectPca(pca, landmarks) : await LAYOUTS[method](layout);
  return { method, pca, landmarks: toDecimals(landmarks.values), positions: toDecimals(positions.values) };
}

interface Layout {
  landmarks: Points;
  /** The row of the input behind each landmark. */
  rows: Uint32Array;
  pca: Pca;
  random: Random;
  context: JobContext;
}

/** Reports a stage's first frame at once, and later ones no faster than they can be drawn. */
function frameReporter(context: JobContext, stage: string, rows: Uint32Array) {
  let due = 0;
  return (done: number, positions: () => Points): void => {
    if (performance.now() < due) return;
    const detail: EmbeddingFrame = { rows, positions: positions().values.slice() };
    context.report({ stage, done, detail });
    due = performance.now() + FRAME_MILLISECONDS;
  };
}

/** Parts points that start at one place, or on one line, which no force would. */
function jitter(positions: Points, deviation: number, random: Random): Points {
  for (let at = 0; at < positions.values.length; at++) positions.values[at] += deviation * normal(random);
  return positions;
}

async function layOutUmap({ landmarks, rows, pca, random, context }: Layout): Promise<Points> {
  // Loaded here, so that placing rows in a saved embedding does without umap-js.
  const { sketchUmap } = await import('./umap-sketch.ts');
  const chosen = chooseLandmarks(landmarks, SKETCH_LANDMARKS, random);
  const points = takeRows(landmarks, chosen);
  const showSketch = frameReporter(
    context,
    'Laying out landmarks',
    chosen.map((landmark) => rows[landmark]),
  );
  const start = jitter(pcaStart(pca, points, 4), 0.01, random);
  const sketch = sketchUmap(points, start, random, (done, layout) => showSketch(0.25 * done, layout));

  const positions = jitter(placeRows({ points, positions: sketch }, landmarks), 0.001, random);
  const show = frameReporter(context, 'Refining the embedding', rows);
  show(0.3, () => positions);
  const graph = fuzzyGraph(await ownNeighbours(landmarks, UMAP_NEIGHBOURS, context.pool));
  refineUmap(graph, positions, random, (done) => show(0.4 + 0.6 * done, () => positions));
  return positions;
}

async function layOutTsne({ landmarks, rows, pca, random, context }: Layout): Promise<Points> {
  const positions = jitter(pcaStart(pca, landmarks, 1e-2), 1e-5, random);
  const show = frameReporter(context, 'Laying out by t-SNE', rows);
  show(0, () => positions);
  const graph = affinityGraph(await ownNeighbours(landmarks, TSNE_NEIGHBOURS, context.pool));
  optimiseTsne(graph, positions, (done) => show(0.1 + 0.9 * done, () => positions));
  return positions;
}

const LAYOUTS = { umap: layOutUmap, tsne: layOutTsne };

/** An embedding in the form that places rows. */
interface Placer {
  landmarks: Landmarks;
  /** Set where complete rows are projected, and only the others need landmarks. */
  pca: Pca | null;
}

const placers = new WeakMap<Embedding, Placer>();

function placerOf(embedding: Embedding): Placer {
  const { method, pca, landmarks, positions } = embedding;
  const placer = placers.get(embedding) ?? {
    landmarks: { points: pointsOf(landmarks, pca.mean.length), positions: pointsOf(positions, 2) },
    pca: method === 'pca' ? pca : null,
  };
  placers.set(embedding, placer);
  return placer;
}

function place({ landmarks, pca }: Placer, points: Points): Points {
  if (!pca) return placeRows(landmarks, points);
  const placed = projectPca(pca, points);
  const lacking: number[] = [];
  for (let row = 0; row < points.rows; row++) if (Number.isNaN(placed.values[2 * row])) lacking.push(row);
  const { values } = placeRows(landmarks, takeRows(points, lacking));
  lacking.forEach((row, at) => placed.values.set(values.subarray(2 * at, 2 * at + 2), 2 * row));
  return placed;
}

/** Positions of scaled rows, each from the columns that it has; NaN for a row with none. */
export function embedRows(embedding: Embedding, points: Points): Points {
  return place(placerOf(embedding), points);
}

export const embedRowsTask: Task<{ placer: Placer; points: Points }, Points> = {
  name: 'embedRows',
  run: ({ placer, points }) => place(placer, points),
};

const TASK_ROWS = 16_384;

/** `embedRows`, over the pool. */
export async function embedManyRows(
  embedding: Embedding,
  points: Points,
  context: JobContext,
): Promise<Points> {
  const placer = placerOf(embedding);
  const inputs = chunksOf(points, TASK_ROWS).map((chunk) => ({ placer, points: chunk }));
  const parts = await mapTask(context.pool, embedRowsTask, inputs, (finished) =>
    context.report({ stage: 'Placing rows', done: finished / inputs.length }),
  );
  const placed = emptyPoints(points.rows, 2);
  parts.forEach((part, chunk) => placed.values.set(part.values, 2 * chunk * TASK_ROWS));
  return placed;
}
