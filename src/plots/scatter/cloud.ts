// Scatter plots of any size: a bounded number of dots is drawn, while selection reaches every row.
import { scramble } from '../../base/random.ts';
import { quantile, sortedPresent } from '../../base/statistics.ts';

/** One well's rows on a plot. NaN is off the plot. */
export interface CloudPart {
  x: Float32Array;
  y: Float32Array;
  /** 1 for rows that are drawn as rings. */
  hollow?: Uint8Array;
}

export type Span = [low: number, high: number];

export interface View {
  x: Span;
  y: Span;
}

/** By part, ascending rows. */
export type PartRows = Uint32Array[];

/** The span of the columns' values less a share of each tail, with a margin. */
export function spanOf(columns: readonly Float32Array[], tail = 0): Span {
  const total = columns.reduce((sum, { length }) => sum + length, 0);
  const stride = Math.ceil(total / 50_000);
  const sample: number[] = [];
  for (const values of columns)
    for (let row = 0; row < values.length; row += stride) sample.push(values[row]);
  const sorted = sortedPresent(sample);
  if (sorted.length === 0) return [0, 1];
  const [low, high] = [quantile(sorted, tail), quantile(sorted, 1 - tail)];
  const margin = 0.04 * (high - low) || 0.5;
  return [low - margin, high + margin];
}

const GRID = 96;

/**
 * About `limit` of the rows in view, or of `among`: an even sample, and the first row in each cell of a grid that
 * the sample has not reached, so that outliers and small groups still show. A row that is drawn in one view
 * stays drawn on zooming in, unless the grid alone kept it.
 */
export function thinCloud(
  parts: readonly CloudPart[],
  view: View,
  limit: number,
  among?: PartRows,
): { rows: PartRows; inView: number } {
  const [left, right, bottom, top] = [...view.x, ...view.y];
  const eachInView = (part: number, visit: (row: number, x: number, y: number) => void): void => {
    const { x, y } = parts[part];
    const listed = among?.[part];
    for (let at = 0, end = (listed ?? x).length; at < end; at++) {
      const row = listed ? listed[at] : at;
      if (x[row] >= left && x[row] <= right && y[row] >= bottom && y[row] <= top) visit(row, x[row], y[row]);
    }
  };
  let inView = 0;
  for (const part of parts.keys()) eachInView(part, () => inView++);

  const threshold = (limit / inView) * 2 ** 32;
  const reached = new Uint8Array((GRID + 1) ** 2);
  const [perX, perY] = [GRID / (right - left), GRID / (top - bottom)];
  const rows = parts.map((_, part) => {
    const kept: number[] = [];
    const salt = scramble(part + 1);
    eachInView(part, (row, x, y) => {
      const cell = (((x - left) * perX) | 0) * (GRID + 1) + (((y - bottom) * perY) | 0);
      if (reached[cell] && scramble(row ^ salt) >>> 0 >= threshold) return;
      reached[cell] = 1;
      kept.push(row);
    });
    return Uint32Array.from(kept);
  });
  return { rows, inView };
}

export interface Outline {
  x: number[];
  y: number[];
}

const BANDS = 256;

/** Every row inside the outline, by the even-odd rule. */
export function rowsInside(parts: readonly CloudPart[], outline: Outline): PartRows {
  const [bottom, top] = [Math.min(...outline.y), Math.max(...outline.y)];
  const bandOf = (y: number): number => (((y - bottom) / (top - bottom)) * BANDS) | 0;
  // A row need only be tested against the edges that cross its band of the plot.
  const bands = Array.from({ length: BANDS + 1 }, (): number[] => []);
  const next = (corner: number): number => (corner + 1) % outline.y.length;
  for (const corner of outline.y.keys()) {
    const ends = [bandOf(outline.y[corner]), bandOf(outline.y[next(corner)])];
    for (let band = Math.min(...ends); band <= Math.max(...ends); band++) bands[band].push(corner);
  }
  return parts.map(({ x, y }) => {
    const inside = new Uint32Array(x.length);
    let count = 0;
    for (let row = 0; row < x.length; row++) {
      if (!(y[row] >= bottom && y[row] <= top)) continue;
      let crossings = 0;
      for (const from of bands[bandOf(y[row])]) {
        const to = next(from);
        if (outline.y[from] > y[row] === outline.y[to] > y[row]) continue;
        const share = (y[row] - outline.y[from]) / (outline.y[to] - outline.y[from]);
        if (x[row] < outline.x[from] + share * (outline.x[to] - outline.x[from])) crossings++;
      }
      if (crossings % 2 === 1) inside[count++] = row;
    }
    return inside.slice(0, count);
  });
}

/** The rows for which `test` holds. */
export function rowsWhere(rows: number, test: (row: number) => boolean): Uint32Array {
  const found = new Uint32Array(rows);
  let count = 0;
  for (let row = 0; row < rows; row++) if (test(row)) found[count++] = row;
  return found.slice(0, count);
}
