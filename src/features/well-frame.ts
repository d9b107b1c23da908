import { runStarts } from '../wells/depth-runs.ts';
import type { PreparedWell } from '../wells/field.ts';
import { withNormalisation } from '../wells/normalise.ts';
import { Arena } from './arena.ts';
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
const EDGE_MARGIN = 0.002;

/** Metres. Stands in for the median step, which is not known until a well is finished. */
const LIVE_STEP = 1;

/** The smallest reading of a logarithmic curve. */
const LOG_FLOOR = 1e-4;

export function logarithms(
  values: Float32Array,
  logs: Float32Array = new Float32Array(values.length),
): Float32Array {
  for (let row = 0; row < logs.length; row++)
    logs[row] = Math.LOG10E * Math.log(Math.max(LOG_FLOOR, values[row]));
  return logs;
}

const arena = new Arena();

/** One well, with the intermediate results that its features share. It lives until the next is made. */
export class WellFrame {
  readonly well: PreparedWell;
  readonly set: FeatureSet;
  readonly rows: Int32Array;
  readonly hidden: RowChoice['hidden'];
  private readonly known = new Map<string, unknown>();

  constructor(well: PreparedWell, set: FeatureSet, choice: RowChoice) {
    this.well = withNormalisation(well, set.normalisation ?? null);
    arena.reset();
    this.set = set;
    this.rows = choice.rows;
    this.hidden = choice.hidden;
  }

  /** An array with an entry per row of the well, to be filled. */
  floats(): Float32Array {
    return arena.take(Float32Array, this.well.depth.length);
  }

  /** The result of `compute`, made once per key. */
  once<T>(key: string, compute: () => T): T {
    if (!this.known.has(key)) this.known.set(key, compute());
    return this.known.get(key) as T;
  }

  /** A curve (as logarithms where the set says so) or a derived series, for every row. Null if not logged. */
  series(name: string): Float32Array | null {
    return this.once(`series ${name}`, () => {
      if (DERIVED_SERIES.has(name)) return this.derive(name, null, this.floats());
      const values = this.well.logs[name] ?? null;
      const logarithmic = this.set.curves.find(({ key }) => key === name)?.logarithmic;
      return values && logarithmic ? logarithms(values, this.floats()) : values;
    });
  }

  /** Writes a series at the chosen rows, without deriving it at the others. */
  fillReadings(column: Float32Array, name: string): void {
    const { rows } = this;
    if (DERIVED_SERIES.has(name) && rows.length < this.well.depth.length) {
      this.derive(name, rows, column);
      return;
    }
    const values = this.series(name);
    for (let at = 0; values && at < rows.length; at++) column[at] = values[rows[at]];
  }

  /** Null `rows` means all. */
  private derive(name: string, rows: Int32Array | null, values: Float32Array): Float32Array | null {
    const derived = DERIVED_SERIES.get(name);
    const inputs = derived?.inputs.map((input) => this.series(input));
    if (!derived || !inputs?.every((input) => input !== null)) return null;
    const [first, second = first, third = first, fourth = first, fifth = first] = inputs;
    const { compute } = derived;
    for (let at = 0; at < values.length; at++) {
      const row = rows ? rows[at] : at;
      values[at] = compute(first[row], second[row], third[row], fourth[row], fifth[row]);
    }
    return values;
  }

  /** The first row of each stretch without a depth gap, then the row count. */
  runStarts(): number[] {
    return this.once('run starts', () => runStarts(this.well.depth, this.set.live ? LIVE_STEP : undefined));
  }

  /** The rows from `above` metres over each row to `below` metres under it, without crossing a gap. */
  window(above: number, below = above): Ranges {
    return { from: this.firstRows(above), to: this.endRows(below) };
  }

  private firstRows(above: number): Int32Array {
    return this.once(`above ${above}`, () => {
      const { depth } = this.well;
      const from = arena.take(Int32Array, depth.length);
      const starts = this.runStarts();
      const reach = above + EDGE_MARGIN;
      for (let run = 1; run < starts.length; run++) {
        for (let row = starts[run - 1], first = row, end = starts[run]; row < end; row++) {
          while (depth[row] - depth[first] > reach) first++;
          from[row] = first;
        }
      }
      return from;
    });
  }

  private endRows(below: number): Int32Array {
    return this.once(`below ${below}`, () => {
      const { depth } = this.well;
      const to = arena.take(Int32Array, depth.length);
      const starts = this.runStarts();
      const reach = below + EDGE_MARGIN;
      for (let run = 1; run < starts.length; run++) {
        for (let row = starts[run - 1], after = row, end = starts[run]; row < end; row++) {
          while (after < end && depth[after] - depth[row] <= reach) after++;
          to[row] = after;
        }
      }
      return to;
    });
  }

  /** The gap-free stretch that each row is in. */
  runs(): Ranges {
    return this.window(Infinity);
  }

  runningSums(name: string, values: Float32Array): RunningSums {
    return this.once(`sums ${name}`, () => {
      let first = 0;
      while (first < values.length && Number.isNaN(values[first])) first++;
      const origin = values[first] ?? 0;
      const counts = arena.take(Int32Array, values.length + 1).fill(0, 0, 1);
      const sums = arena.take(Float64Array, values.length + 1).fill(0, 0, 1);
      const squares = arena.take(Float64Array, values.length + 1).fill(0, 0, 1);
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

  /** Blanks `column` in the rows where any of `sources` is hidden. */
  blankHidden(column: Float32Array, sources: string[], outlivesLag = false): void {
    if (this.hidden.length === 0) return;
    for (const source of sources) {
      const stretches = this.once(`hidden ${source} ${outlivesLag}`, () =>
        this.hidden.filter(
          ({ sources: lacking, lagging }) =>
            lacking.includes(source) || (!outlivesLag && lagging.includes(source)),
        ),
      );
      for (const { start, end } of stretches) for (let at = start; at < end; at++) column[at] = NaN;
    }
  }
}
