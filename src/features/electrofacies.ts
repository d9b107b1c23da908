import * as v from 'valibot';
import { sharedArray } from '../base/shared-array.ts';
import { embeddingSchema, embedRows, numbersSchema } from '../manifold/embedding.ts';
import { assignClusters } from '../manifold/k-means.ts';
import { axisOf, type Points } from '../manifold/points.ts';
import { scaleColumns } from '../manifold/scaler.ts';
import { familyById } from '../wells/families.ts';
import type { PreparedWell } from '../wells/field.ts';
import { isFill } from '../wells/flags.ts';

export const curveClustersSchema = v.object({
  /** Keys of `PreparedWell.logs`. */
  curves: v.pipe(v.array(v.string()), v.minLength(1)),
  /** Of each curve's `comparableValues`. */
  scaler: v.object({ centre: numbersSchema, spread: numbersSchema }),
  /** [cluster][axis]. */
  centroids: numbersSchema,
});

export type CurveClusters = v.InferOutput<typeof curveClustersSchema>;

/** All that places a well's rows in an embedding, as plain JSON. Its centroids lie there, in physical order. */
export const electrofaciesSchema = v.pipe(
  v.object({ ...curveClustersSchema.entries, embedding: embeddingSchema }),
  v.check(
    ({ curves, scaler, embedding, centroids }) =>
      centroids.length % 2 === 0 &&
      [scaler.centre, scaler.spread, embedding.pca.mean].every(({ length }) => length === curves.length),
    'The parts of the electrofacies differ in size.',
  ),
);

export type Electrofacies = v.InferOutput<typeof electrofaciesSchema>;

/** `sharedArray`s with an entry per row. */
export interface Placement {
  /** NaN where the row has none of the curves. */
  x: Float32Array;
  y: Float32Array;
  /** From 0, or `NO_CLASS` where the row has no place. */
  cluster: Int16Array;
  /** 1 where the row was placed from only some of the curves. */
  lacksCurves: Uint8Array;
}

type Logs = Pick<PreparedWell, 'logs' | 'depth' | 'flags'>;

/** A curve as distances see it: resistivity as its logarithm, and a fill or an impossible reading as missing. */
export function comparableValues(well: Logs, key: string, rows?: ArrayLike<number>): Float32Array {
  const values = new Float32Array(rows?.length ?? well.depth.length).fill(NaN);
  if (!Object.hasOwn(well.logs, key)) return values;
  const readings = well.logs[key];
  const family = familyById(key);
  const [low, high] = family?.possible ?? [-Number.MAX_VALUE, Number.MAX_VALUE];
  for (let at = 0; at < values.length; at++) {
    const row = rows ? rows[at] : at;
    if (!(readings[row] >= low && readings[row] <= high) || isFill(well, key, row)) continue;
    values[at] = family?.logarithmic ? Math.log10(readings[row]) : readings[row];
  }
  return values;
}

/** One of `comparableValues` as the reading that it stands for, to three figures. */
export function formatComparable(value: number, { logarithmic }: { logarithmic?: boolean }): string {
  return Number.isNaN(value) ? '–' : String(Number((logarithmic ? 10 ** value : value).toPrecision(3)));
}

export function scaledRows({ curves, scaler }: CurveClusters, well: Logs, rows?: ArrayLike<number>): Points {
  return scaleColumns(
    scaler,
    curves.map((key) => comparableValues(well, key, rows)),
  );
}

/** 1 for each row that has some of its columns, but not all. */
export function markLacking({ rows, dimensions, values }: Points): Uint8Array {
  const marks = sharedArray(Uint8Array, rows);
  for (let row = 0; row < rows; row++) {
    let missing = 0;
    for (let axis = 0; axis < dimensions; axis++)
      if (Number.isNaN(values[row * dimensions + axis])) missing++;
    marks[row] = Number(missing > 0 && missing < dimensions);
  }
  return marks;
}

/** Places a well's rows, or only the listed `rows`. */
export function placeWell(electrofacies: Electrofacies, well: Logs, rows?: ArrayLike<number>): Placement {
  const points = scaledRows(electrofacies, well, rows);
  const positions = embedRows(electrofacies.embedding, points);
  return {
    x: axisOf(positions, 0),
    y: axisOf(positions, 1),
    cluster: assignClusters(electrofacies.centroids, positions),
    lacksCurves: markLacking(points),
  };
}
