// A reading against the running 5th and 95th percentiles, which stand for the cleanest and shaliest rock nearby.
import { type FeatureKind, type SeriesInput, seriesKind } from './feature-kind.ts';

const SHARE = 0.05;
/** Percentiles are taken at this many depths per window length, from up to this many readings each. */
const KNOTS_PER_WINDOW = 4;
const READINGS_PER_KNOT = 100;

/** The lowest readings so far, and the highest negated, ascending. */
const KEPT = Math.floor(SHARE * READINGS_PER_KNOT) + 2;
const lowest = new Float64Array(KEPT);
const highest = new Float64Array(KEPT);

function keepIfLow(kept: Float64Array, value: number): void {
  let at = KEPT - 1;
  if (value >= kept[at]) return;
  for (; at > 0 && kept[at - 1] > value; at--) kept[at] = kept[at - 1];
  kept[at] = value;
}

/** The two percentiles of evenly spaced readings from row `from` to `to`. Only the tails are ever sorted. */
export function tailsOf(values: Float32Array, from: number, to: number): [low: number, high: number] {
  lowest.fill(Infinity);
  highest.fill(Infinity);
  let count = 0;
  for (let row = from, stride = Math.ceil((to - from) / READINGS_PER_KNOT); row < to; row += stride) {
    if (Number.isNaN(values[row])) continue;
    count++;
    keepIfLow(lowest, values[row]);
    keepIfLow(highest, -values[row]);
  }
  if (count === 0) return [NaN, NaN];
  const position = SHARE * (count - 1);
  const [below, above] = [Math.floor(position), Math.ceil(position)];
  const tail = (kept: Float64Array): number => kept[below] + (position - below) * (kept[above] - kept[below]);
  return [tail(lowest), -tail(highest)];
}

/** The percentiles over `size` metres, for every row. */
function envelopeOf({ frame, name, values, size }: SeriesInput): Float32Array[] {
  return frame.once(`envelope ${name} ${size}`, () => {
    const { from, to } = frame.window(size / 2);
    const next = frame.window(size / KNOTS_PER_WINDOW).to;
    const lines = [0, 1].map(() => frame.floats());
    const starts = frame.runStarts();
    for (let run = 1; run < starts.length; run++) {
      const last = starts[run] - 1;
      for (let knot = starts[run - 1], previous = knot; knot <= last; ) {
        tailsOf(values, from[knot], to[knot]).forEach((tail, side) => {
          const line = lines[side];
          line[knot] = tail;
          const slope = (tail - line[previous]) / (knot - previous);
          for (let row = previous + 1; row < knot; row++)
            line[row] = line[previous] + slope * (row - previous);
        });
        previous = knot;
        knot = Math.max(knot + 1, Math.min(last, next[knot]));
      }
    }
    return lines;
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

export const ENVELOPE_KINDS: Record<string, FeatureKind> = {
  /** 0 at the low percentile and 1 at the high: for gamma ray, a shale index. */
  index: envelopeKind((value, low, high) => (high > low ? (value - low) / (high - low) : NaN)),
  'above-low': envelopeKind((value, low) => value - low),
  'below-high': envelopeKind((value, _, high) => high - value),
};
