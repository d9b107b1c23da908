// A reading against its surroundings. Distances are in metres, so that a model serves any sampling step.
import { countBelow, quantile, sortedPresent } from '../base/statistics.ts';
import { type FeatureKind, type SeriesInput, seriesKind } from './feature-kind.ts';
import { EDGE_MARGIN, type Ranges } from './well-frame.ts';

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

/** Percentiles are taken at this many depths per window length, from this many readings each. */
const KNOTS_PER_WINDOW = 4;
const READINGS_PER_KNOT = 100;

/** The running 5th and 95th percentiles over `size` metres, for every row. */
function envelopeOf({ frame, name, values, size }: SeriesInput): Float32Array[] {
  return frame.once(`envelope ${name} ${size}`, () => {
    const { depth } = frame.well;
    const { from, to } = frame.window(size / 2);
    const bounds = [0.05, 0.95].map((share) => ({ share, line: new Float32Array(values.length) }));
    const starts = frame.runStarts();
    for (let run = 1; run < starts.length; run++) {
      let previous = starts[run - 1];
      for (let knot = previous; knot < starts[run]; knot++) {
        const isEnd = knot === starts[run - 1] || knot === starts[run] - 1;
        if (!isEnd && depth[knot] - depth[previous] < size / KNOTS_PER_WINDOW + EDGE_MARGIN) continue;
        const sorted = sortedPresent(values.subarray(from[knot], to[knot]), READINGS_PER_KNOT);
        for (const { share, line } of bounds) {
          line[knot] = quantile(sorted, share);
          const slope = (line[knot] - line[previous]) / (knot - previous);
          for (let row = previous + 1; row < knot; row++)
            line[row] = line[previous] + slope * (row - previous);
        }
        previous = knot;
      }
    }
    return bounds.map(({ line }) => line);
  });
}

function envelopeKind(compare: (value: number, low: number, high: number) => number): FeatureKind {
  return seriesKind((column, input) => {
    const [low, high] = envelopeOf(input);
    const { rows, values } = input;
    for (let at = 0; at < rows.length; at++)
      column[at] = compare(values[rows[at]], low[rows[at]], high[rows[at]]);
  });
}

/** Ranks are read from this many of the well's readings. */
const RANK_STEPS = 512;

export const SCALE_KINDS: Record<string, FeatureKind> = {
  /** Paper 1's window as differences: the reading `size` metres below, less this one. */
  change: seriesKind((column, input) => {
    const { rows, values, size } = input;
    const read = readerAt(input, size);
    for (let at = 0; at < rows.length; at++) column[at] = read(rows[at]) - values[rows[at]];
  }),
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
  /** 0 at the running 5th percentile and 1 at the 95th: for gamma ray, a shale index. */
  index: envelopeKind((value, low, high) => (high > low ? (value - low) / (high - low) : NaN)),
  'above-low': envelopeKind((value, low) => value - low),
  'below-high': envelopeKind((value, _, high) => high - value),
  /** The share of the well's readings that are lower. */
  rank: seriesKind((column, { rows, values }) => {
    const sorted = sortedPresent(values, RANK_STEPS);
    for (let at = 0; at < rows.length; at++) {
      const value = values[rows[at]];
      if (!Number.isNaN(value)) column[at] = countBelow(sorted, value) / sorted.length;
    }
  }),
};
