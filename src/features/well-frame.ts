import { runStarts } from '../wells/depth-runs.ts';
import type { PreparedWell } from '../wells/field.ts';
import { withNormalisation } from '../wells/normalise.ts';
import { DERIVED_SERIES } from './derived-series.ts';
import type { FeatureSet } from './feature-set.ts';

export interface Hiding {
  /** Curve keys or `SOURCES` that the well is taken to lack. */
  sources: string[];
  /** Curves whose sensors are taken not to have reached the row yet. */
  lagging: string[];
}

/** The rows of a well to build features for, and what to pretend is missing in each. */
export interface RowChoice {
  /** In any order. */
  rows: Int32Array;
  /** Stretches of `rows` in which something is hidden. */
  hidden: (Hiding & { start: number; end: number })[];
}

/** For every row of the well, a range of rows: `from` up to but not including `to`. */
export interface Ranges {
  from: Int32Array;
  to: Int32Array;
}

/** Totals over the rows before each row, of the values less `origin`. One longer than the well. */
interface RunningSums {
  origin: number;
  counts: Int32Array;
  sums: Float64Array;
  squares: Float64Array;
}

/** Metres. Keeps a row that lies exactly on a window's edge inside it, whatever unit its depth was in. */
export const EDGE_MARGIN = 0.002;

/** Metres. Stands in for the median step, which is not known until a well is finished. */
const LIVE_STEP = 1;

/** The smallest reading of a logarithmic curve. */
const LOG_FLOOR = 1e-4;

export function logarithms(values: Float32Array): Float32Array {
  const logs = new Float32Array(values.length);
  for (let row = 0; row < logs.length; row++) logs[row] = Math.log10(Math.max(LOG_FLOOR, values[row]));
  return logs;
}

/** One well, with the intermediate results that its features share. It lives for one matrix. */
export class WellFrame {
  readonly well: PreparedWell;
  readonly set: FeatureSet;
  readonly rows: Int32Array;
  readonly hidden: RowChoice['hidden'];
  private readonly known = new Map<string, unknown>();

  constructor(well: PreparedWell, set: FeatureSet, choice: RowChoice) {
    this.well = withNormalisation(well, set.normalisation ?? null);
    this.set = set;
    this.rows = choice.rows;
    this.hidden = choice.hidden;
  }

  /** The result of `compute`, made once per key. */
  once<T>(key: string, compute: () => T): T {
    if (!this.known.has(key)) this.known.set(key, compute());
    return this.known.get(key) as T;
  }

  /** A curve (as logarithms where the set says so) or a derived series, for every row. Null if not logged. */
  series(name: string): Float32Array | null {
    return this.once(`series ${name}`, () => {
      const derived = DERIVED_SERIES.get(name);
      if (!derived) {
        const values = this.well.logs[name] ?? null;
        const logarithmic = this.set.curves.find(({ key }) => key === name)?.logarithmic;
        return values && logarithmic ? logarithms(values) : values;
      }
      const inputs = derived.inputs.map((input) => this.series(input));
      if (!inputs.every((input) => input !== null)) return null;
      const [first, second = first, third = first, fourth = first, fifth = first] = inputs;
      const values = new Float32Array(first.length);
      for (let row = 0; row < values.length; row++) {
        values[row] = derived.compute(first[row], second[row], third[row], fourth[row], fifth[row]);
      }
      return values;
    });
  }

  /** The first row of each stretch without a depth gap, then the row count. */
  runStarts(): number[] {
    return this.once('run starts', () => runStarts(this.well.depth, this.set.live ? LIVE_STEP : undefined));
  }

  /** The rows from `above` metres over each row to `below` metres under it, without crossing a gap. */
  window(above: number, below = above): Ranges {
    return this.once(`window ${above} ${below}`, () => {
      const { depth } = this.well;
      const from = new Int32Array(depth.length);
      const to = new Int32Array(depth.length);
      const starts = this.runStarts();
      for (let run = 1; run < starts.length; run++) {
        const end = starts[run];
        for (let row = starts[run - 1], first = row, after = row; row < end; row++) {
          while (depth[row] - depth[first] > above + EDGE_MARGIN) first++;
          while (after < end && depth[after] - depth[row] <= below + EDGE_MARGIN) after++;
          from[row] = first;
          to[row] = after;
        }
      }
      return { from, to };
    });
  }

  /** The gap-free stretch that each row is in. */
  runs(): Ranges {
    return this.window(Infinity);
  }

  runningSums(name: string, values: Float32Array): RunningSums {
    return this.once(`sums ${name}`, () => {
      const origin = values.find((value) => !Number.isNaN(value)) ?? 0;
      const counts = new Int32Array(values.length + 1);
      const sums = new Float64Array(values.length + 1);
      const squares = new Float64Array(values.length + 1);
      for (let row = 0, count = 0, sum = 0, square = 0; row < values.length; row++) {
        const value = values[row] - origin;
        if (!Number.isNaN(value)) {
          count++;
          sum += value;
          square += value * value;
        }
        counts[row + 1] = count;
        sums[row + 1] = sum;
        squares[row + 1] = square;
      }
      return { origin, counts, sums, squares };
    });
  }

  /** Sets `column` to `value` in the rows where any of `sources` is hidden. */
  blankHidden(column: Float32Array, sources: string[], value = NaN, outlivesLag = false): void {
    if (this.hidden.length === 0) return;
    for (const source of sources) {
      const stretches = this.once(`hidden ${source} ${outlivesLag}`, () =>
        this.hidden.filter(
          ({ sources: lacking, lagging }) =>
            lacking.includes(source) || (!outlivesLag && lagging.includes(source)),
        ),
      );
      for (const { start, end } of stretches) for (let at = start; at < end; at++) column[at] = value;
    }
  }
}
