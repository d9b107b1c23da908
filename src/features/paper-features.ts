// Paper 1's robust feature engineering, equations 1 to 8.
import { inputsOf } from './derived-series.ts';
import type { FeatureKind } from './feature-kind.ts';
import type { CurveStatistics, FeatureSpec } from './feature-set.ts';
import type { WellFrame } from './well-frame.ts';

export const MISSING_SENTINEL = -999;
export const OUTLIER_SENTINEL = -777;
/** The paper's T_z. */
export const OUTLIER_Z = 5;
/** The paper's k, which it does not give. */
const WINDOW_RADIUS = 2;
/** The paper's epsilon_d, in metres: keeps a gradient finite where a depth repeats. */
const DEPTH_EPSILON = 1e-6;

/** Equation 1. */
const VALID = 0;
const MISSING = 1;
const OUTLIER = 2;

function statusOf(value: number, { mean, deviation }: CurveStatistics): number {
  if (!Number.isFinite(value)) return MISSING;
  return deviation > 0 && Math.abs(value - mean) > OUTLIER_Z * deviation ? OUTLIER : VALID;
}

type Encoder = (
  frame: WellFrame,
  values: Float32Array,
  status: (row: number) => number,
  size: number,
) => (row: number) => number;

/** A kind that writes sentinels, and so has something to write for a curve that the well lacks. */
function encodedKind(encode: Encoder): FeatureKind {
  return {
    sources: ({ curve = '' }) => [curve],
    fill(column, frame, { curve = '', size = 0 }) {
      const values = frame.series(curve);
      const statistics = frame.set.curves.find(({ key }) => key === curve);
      column.fill(MISSING_SENTINEL);
      if (!values || !statistics) return;
      const valueAt = encode(frame, values, (row) => statusOf(values[row], statistics), size);
      for (let at = 0; at < column.length; at++) column[at] = valueAt(frame.rows[at]);
    },
  };
}

/** Equation 7: how many of the set's curves have `status` in each row. A hidden curve is missing. */
function countKind(status: number, asRatio: boolean): FeatureKind {
  return {
    sources: () => [],
    fill(column, frame) {
      const { rows, set } = frame;
      const counts = frame.once(`count ${status}`, () => {
        const total = new Float32Array(rows.length);
        const readings = new Float32Array(rows.length);
        for (const curve of set.curves) {
          frame.fillReadings(readings.fill(NaN), curve.key);
          frame.blankHidden(readings, [curve.key]);
          for (let at = 0; at < rows.length; at++) total[at] += +(statusOf(readings[at], curve) === status);
        }
        return total;
      });
      const divisor = asRatio ? set.curves.length : 1;
      for (let at = 0; at < rows.length; at++) column[at] = counts[at] / divisor;
    },
  };
}

/** Equation 6: a function of the share of each row's window that lies outside its gap-free stretch. */
function paddingKind(ofShare: (share: number) => number): FeatureKind {
  return {
    sources: () => [],
    fill(column, frame, { size = 0 }) {
      const { from, to } = frame.runs();
      frame.rows.forEach((row, at) => {
        const padded = Math.max(0, from[row] - (row - size)) + Math.max(0, row + size + 1 - to[row]);
        column[at] = ofShare(padded / (2 * size + 1));
      });
    },
  };
}

/** Linear in depth between readings; the first and last readings reach to the ends of the well. */
function interpolateGaps(values: Float32Array, depth: Float64Array): Float32Array {
  const filled = values.slice();
  let last = -1;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    if (last < 0) filled.fill(values[row], 0, row);
    for (let gap = last + 1; last >= 0 && gap < row; gap++) {
      const share = (depth[gap] - depth[last]) / (depth[row] - depth[last]) || 0;
      filled[gap] = values[last] + share * (values[row] - values[last]);
    }
    last = row;
  }
  return last < 0 ? filled : filled.fill(values[last], last);
}

export const PAPER_KINDS: Record<string, FeatureKind> = {
  /** Equation 2: the reading `size` rows below. Padding reads as missing. */
  window: encodedKind((frame, values, status, offset) => {
    const { from, to } = frame.runs();
    return (row) => {
      const other = row + offset;
      if (other < from[row] || other >= to[row] || status(other) === MISSING) return MISSING_SENTINEL;
      return status(other) === OUTLIER ? OUTLIER_SENTINEL : values[other];
    };
  }),
  /** Equation 3. A gradient across a sentinel is itself missing. */
  gradient: encodedKind((frame, values, status) => {
    const { from } = frame.runs();
    const { depth } = frame.well;
    return (row) =>
      row > from[row] && status(row) === VALID && status(row - 1) === VALID
        ? (values[row] - values[row - 1]) / (depth[row] - depth[row - 1] + DEPTH_EPSILON)
        : MISSING_SENTINEL;
  }),
  'missing-count': countKind(MISSING, false),
  'outlier-count': countKind(OUTLIER, false),
  'missing-ratio': countKind(MISSING, true),
  'outlier-ratio': countKind(OUTLIER, true),
  padded: paddingKind((share) => +(share > 0)),
  'padding-ratio': paddingKind((share) => share),
  /** What the paper argues against: straight lines over gaps, and the training mean for an absent curve. */
  interpolated: {
    sources: ({ curve = '' }) => [curve],
    fill(column, frame, { curve = '' }) {
      const values = frame.series(curve);
      const filled = values && interpolateGaps(values, frame.well.depth);
      const mean = frame.set.curves.find(({ key }) => key === curve)?.mean ?? NaN;
      frame.rows.forEach(
        (row, at) => (column[at] = filled && !Number.isNaN(filled[row]) ? filled[row] : mean),
      );
    },
  },
  /** The reading itself, outlier or not. */
  value: {
    sources: ({ curve = '' }) => inputsOf(curve),
    fill: (column, frame, { curve = '' }) => frame.fillReadings(column, curve),
  },
};

/** Equation 8's vector. */
export function paperSpecs(curves: string[]): FeatureSpec[] {
  const offsets = Array.from({ length: 2 * WINDOW_RADIUS + 1 }, (_, at) => at - WINDOW_RADIUS);
  return [
    ...offsets.flatMap((size) => curves.map((curve) => ({ kind: 'window', curve, size }))),
    ...curves.map((curve) => ({ kind: 'gradient', curve })),
    { kind: 'missing-count' },
    { kind: 'outlier-count' },
    { kind: 'padded', size: WINDOW_RADIUS },
    { kind: 'missing-ratio' },
    { kind: 'outlier-ratio' },
    { kind: 'padding-ratio', size: WINDOW_RADIUS },
  ];
}
