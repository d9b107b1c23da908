// A reading against its surroundings. Distances are in metres, so that a model serves any sampling step.
import { countBelow, sortedPresent } from '../base/statistics.ts';
import { type FeatureKind, type SeriesInput, seriesKind } from './feature-kind.ts';
import type { Ranges } from './well-frame.ts';

/** The mean over each row's range. */
export function fillMean(column: Float32Array, input: SeriesInput, { from, to }: Ranges): void {
  const { frame, rows, name, values } = input;
  const { origin, counts, sums } = frame.runningSums(name, values);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    column[at] = origin + (sums[to[row]] - sums[from[row]]) / (counts[to[row]] - counts[from[row]]);
  }
}

/** Each reading less the mean over its range. */
export function fillDeparture(column: Float32Array, input: SeriesInput, ranges: Ranges): void {
  const { rows, values } = input;
  fillMean(column, input, ranges);
  for (let at = 0; at < rows.length; at++) column[at] = values[rows[at]] - column[at];
}

/** The standard deviation over each row's range. */
export function fillSpread(column: Float32Array, input: SeriesInput, { from, to }: Ranges): void {
  const { frame, rows, name, values } = input;
  const { counts, sums, squares } = frame.runningSums(name, values);
  for (let at = 0; at < rows.length; at++) {
    const first = from[rows[at]];
    const end = to[rows[at]];
    const count = counts[end] - counts[first];
    const mean = (sums[end] - sums[first]) / count;
    const variance = (squares[end] - squares[first]) / count - mean * mean;
    // On a flat line, what is left is the rounding of the running sums.
    column[at] = variance < 1e-13 * squares[end] ? 0 : Math.sqrt(variance);
  }
}

/** The series `distance` metres below a row, interpolated; NaN past the end of the row's stretch. */
function readerAt({ frame, values }: SeriesInput, distance: number): (row: number) => number {
  const { depth } = frame.well;
  const { from, to } = frame.window(Math.abs(distance));
  const runs = frame.runs();
  return (row) => {
    const near = distance < 0 ? from[row] : to[row] - 1;
    const far = distance < 0 ? near - 1 : near + 1;
    if (far < runs.from[row] || far >= runs.to[row]) return NaN;
    const share = (depth[row] + distance - depth[near]) / (depth[far] - depth[near]);
    return values[near] + share * (values[far] - values[near]);
  };
}

/** Ranks are read from this many of the well's readings. */
const RANK_STEPS = 255;

export const SCALE_KINDS: Record<string, FeatureKind> = {
  /** Paper 1's gradient, centred, over `size` metres. */
  slope: seriesKind((column, input) => {
    const { rows, size } = input;
    const above = readerAt(input, -size / 2);
    const below = readerAt(input, size / 2);
    for (let at = 0; at < rows.length; at++) column[at] = (below(rows[at]) - above(rows[at])) / size;
  }),
  mean: seriesKind((column, input) => fillMean(column, input, input.frame.window(input.size / 2))),
  departure: seriesKind((column, input) => fillDeparture(column, input, input.frame.window(input.size / 2))),
  spread: seriesKind((column, input) => fillSpread(column, input, input.frame.window(input.size / 2))),
  /** The reading less the mean of the `size` metres below it, or above it where `size` is negative. */
  step: seriesKind((column, input) => {
    const { frame, size } = input;
    fillDeparture(column, input, frame.window(Math.max(0, -size), Math.max(0, size)));
  }),
  /** The share of the well's readings that are lower. */
  rank: seriesKind((column, { rows, values }) => {
    const sorted = sortedPresent(values, RANK_STEPS);
    for (let at = 0; at < rows.length; at++) {
      const value = values[rows[at]];
      if (!Number.isNaN(value)) column[at] = countBelow(sorted, value) / sorted.length;
    }
  }),
};
