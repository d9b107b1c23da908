import { inputsOf } from './derived-series.ts';
import type { FeatureSpec } from './feature-set.ts';
import type { WellFrame } from './well-frame.ts';

/** One way of computing a column. */
export interface FeatureKind {
  /** The curves and `SOURCES` without which the column is missing. */
  sources(spec: FeatureSpec): string[];
  /** Reads only from far enough above its row that a lagging sensor does not blank it. */
  outlivesLag?: boolean;
  /** Uses whichever of its sources a row has, and leaves out hidden ones itself. */
  makesDo?: boolean;
  /** Writes an entry per `frame.rows`. The column arrives filled with NaN. */
  fill(column: Float32Array, frame: WellFrame, spec: FeatureSpec): void;
}

export interface SeriesInput {
  frame: WellFrame;
  rows: Int32Array;
  name: string;
  /** The series, for every row of the well. */
  values: Float32Array;
  size: number;
}

/** A kind that reads the one series named by `spec.curve`, and is missing where the well lacks it. */
export function seriesKind(fill: (column: Float32Array, input: SeriesInput) => void): FeatureKind {
  return {
    sources: ({ curve = '' }) => inputsOf(curve),
    fill(column, frame, { curve = '', size = 0 }) {
      const values = frame.series(curve);
      if (values) fill(column, { frame, rows: frame.rows, name: curve, values, size });
    },
  };
}
