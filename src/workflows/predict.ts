import { type JobContext, mapTask, type Task } from '../base/pool.ts';
import { sharedArray } from '../base/shared-array.ts';
import { allRows, fillFeatures } from '../features/build-features.ts';
import { fillNovelty } from '../features/novelty.ts';
import { predictClasses } from '../learn/learners.ts';
import { columnOf, type Matrix } from '../learn/matrix.ts';
import { scratch } from '../learn/scratch.ts';
import type { PreparedWell } from '../wells/field.ts';
import { isSameWell } from '../wells/fingerprint.ts';
import { withNormalisation } from '../wells/normalise.ts';
import type { Prediction } from '../wells/prediction.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import { calibrate, decide } from './decision.ts';
import type { Model } from './model.ts';
import { applyBounds } from './rock-bounds.ts';
import { withMinimumBed } from './thin-beds.ts';
import { inBatches } from './well-batches.ts';

/** Rows per feature matrix, which bounds the memory that a very long well takes. */
const CHUNK_ROWS = 131_072;
/** At full novelty, this share of the probability is spread evenly over the classes. */
const NOVELTY_DOUBT = 0.6;
/** A live model calls the rock at the bit from sensors up to this many metres behind it. */
const LIVE_LAG = 30;

const matrixBuffer = scratch(Float32Array);

export type RowPrediction = Pick<Prediction, 'calls' | 'probabilities' | 'confidence' | 'novelty'>;

/** The columns that a model reads, for some rows of a well. */
export function featureMatrix(
  { features }: Pick<Model, 'features'>,
  well: PreparedWell,
  rows = allRows(well).rows,
  values: Float32Array = new Float32Array(rows.length * features.specs.length),
): Matrix {
  const matrix = { rows: rows.length, columns: features.specs.length, values };
  fillFeatures(well, features, { rows, hidden: [] }, (feature) => columnOf(matrix, feature));
  return matrix;
}

function usableRows({ usableCurves, features }: Model, { logs, depth }: PreparedWell): Uint8Array {
  const usable = new Uint8Array(depth.length);
  for (const curve of usableCurves) {
    const values = logs[curve] ?? [];
    for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) usable[row] = 1;
  }
  for (let row = 0, logged = -Infinity; features.live && row < depth.length; row++) {
    if (usable[row]) logged = depth[row];
    else usable[row] = +(depth[row] - logged <= LIVE_LAG);
  }
  return usable;
}

/** What a model says of some rows of a well. Arrays have an entry per `rows`. */
export function predictRows(model: Model, given: PreparedWell, rows: Int32Array): RowPrediction {
  const { features, scheme, decision } = model;
  const well = withNormalisation(given, features.normalisation ?? null);
  const matrix = featureMatrix(model, well, rows, matrixBuffer(rows.length * features.specs.length));
  const probabilities = predictClasses(model.classifier, matrix);
  calibrate(probabilities, rows.length, decision);
  const ruledOut = applyBounds(probabilities, well, rows, model.bounds, scheme);
  const calls = decide(probabilities, scheme, decision);

  const usable = usableRows(model, well);
  const noveltyOfWell = new Float32Array(well.depth.length);
  fillNovelty(noveltyOfWell, well, model.crossplots, features.curves);
  const confidence = new Float32Array(rows.length);
  const novelty = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    if (!usable[rows[at]]) {
      calls[at] = NO_CLASS;
      confidence[at] = novelty[at] = NaN;
      for (let cell = at; cell < probabilities.length; cell += rows.length) probabilities[cell] = NaN;
      continue;
    }
    // Logs at which the likely rocks are impossible are as strange as those far from any training row.
    novelty[at] = Math.min(1, Math.max(noveltyOfWell[rows[at]], 2 * ruledOut[at] - 1));
    const doubt = NOVELTY_DOUBT * novelty[at];
    for (let cell = at; doubt > 0 && cell < probabilities.length; cell += rows.length) {
      probabilities[cell] += doubt * (1 / scheme.classes.length - probabilities[cell]);
    }
    confidence[at] = probabilities[calls[at] * rows.length + at];
  }
  return { calls, probabilities, confidence, novelty };
}

export function predictWell(model: Model, well: PreparedWell): Prediction {
  const { rows } = allRows(well);
  const classes = model.scheme.classes.length;
  const prediction: Prediction = {
    wellId: well.id,
    scheme: model.scheme,
    calls: sharedArray(Int16Array, rows.length),
    probabilities: sharedArray(Float32Array, classes * rows.length),
    confidence: sharedArray(Float32Array, rows.length),
    novelty: sharedArray(Float32Array, rows.length),
    trainedOn: model.trainedOn.some(({ fingerprint }) => isSameWell(fingerprint, well.fingerprint)),
  };
  for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
    const { calls, probabilities, confidence, novelty } = predictRows(
      model,
      well,
      rows.subarray(start, start + CHUNK_ROWS),
    );
    prediction.calls.set(calls, start);
    prediction.confidence.set(confidence, start);
    prediction.novelty.set(novelty, start);
    for (let label = 0; label < classes; label++) {
      prediction.probabilities.set(
        probabilities.subarray(label * calls.length, (label + 1) * calls.length),
        label * rows.length + start,
      );
    }
  }
  return prediction;
}

export interface PredictInput {
  model: Model;
  wells: PreparedWell[];
  /** Metres. Thinner beds join a neighbour. */
  minimumBed?: number;
}

export const predictTask: Task<PredictInput, Prediction[]> = {
  name: 'predict',
  run: ({ model, wells, minimumBed = 0 }) =>
    wells.map((well) => withMinimumBed(predictWell(model, well), well.depth, minimumBed)),
};

/** A prediction for each well, in their order. */
export async function predictWells(
  { model, wells, minimumBed }: PredictInput,
  { pool, report }: JobContext,
): Promise<Prediction[]> {
  const batches = inBatches(wells, ({ depth }) => depth.length, pool);
  if (batches.length <= 1) return predictTask.run({ model, wells, minimumBed });
  const inputs = batches.map((batch) => ({ model, wells: batch, minimumBed }));
  const onDone = (finished: number): void => report({ stage: 'Predicting', done: finished / inputs.length });
  return (await mapTask(pool, predictTask, inputs, onDone)).flat();
}
