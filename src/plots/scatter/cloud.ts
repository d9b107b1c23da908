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

function withMargin(low: number, high: number): Span {
  if (!(low <= high)) return [0, 1];
  const margin = 0.04 * (high - low) || 0.5;
  return [low - margin, high + margin];
}

/** The span of all the columns' values. */
export function wholeSpan(columns: readonly Float32Array[]): Span {
  const ends = columns.map(endsOf);
  return withMargin(Math.min(...ends.map(([low]) => low)), Math.max(...ends.map(([, high]) => high)));
}

function endsOf(values: Float32Array): Span {
  let low = Infinity;
  let high = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (values[row] < low) low = values[row];
    if (values[row] > high) high = values[row];
  }
  return [low, high];
}

const TAIL = 0.002;
const SPAN_SAMPLE = 10_000;

/** The span of the columns' values less their tails, so that spikes do not set a scale. */
export function mainSpan(columns: readonly Float32Array[]): Span {
  const stride = Math.ceil(columns.reduce((sum, { length }) => sum + length, 0) / SPAN_SAMPLE);
  const sample: number[] = [];
  for (const values of columns)
    for (let row = 0; row < values.length; row += stride) sample.push(values[row]);
  const sorted = sortedPresent(sample);
  return withMargin(quantile(sorted, TAIL), quantile(sorted, 1 - TAIL));
}

const GRID = 96;

/**
 * About `limit` of the rows in view, or of `among`: an even sample, and the first row in each cell of a grid that
 * the sample has not reached, so that outliers and small groups still show. The sample only grows on zooming in.
 */
export function thinCloud(
  parts: readonly CloudPart[],
  view: View,
  limit: number,
  among?: PartRows,
): { rows: PartRows; inView: number } {
  const visible = parts.map((part, at) => rowsInView(part, view, among?.[at]));
  const inView = visible.reduce((sum, { length }) => sum + length, 0);
  if (inView <= limit) return { rows: visible, inView };
  const reached = new Uint8Array((GRID + 1) ** 2);
  return {
    rows: parts.map((part, at) =>
      sampleRows(part, view, visible[at], limit / inView, scramble(at + 1), reached),
    ),
    inView,
  };
}

function rowsInView({ x, y }: CloudPart, view: View, among: Uint32Array | undefined): Uint32Array {
  const [left, right] = view.x;
  const [bottom, top] = view.y;
  const rows = new Uint32Array(among?.length ?? x.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = among ? among[at] : at;
    if (x[row] >= left && x[row] <= right && y[row] >= bottom && y[row] <= top) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

function sampleRows(
  { x, y }: CloudPart,
  view: View,
  rows: Uint32Array,
  share: number,
  salt: number,
  reached: Uint8Array,
): Uint32Array {
  const [left, right] = view.x;
  const [bottom, top] = view.y;
  const perX = GRID / (right - left);
  const perY = GRID / (top - bottom);
  const threshold = Math.floor(share * 2 ** 24);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const cell = (((x[row] - left) * perX) | 0) * (GRID + 1) + (((y[row] - bottom) * perY) | 0);
    // Multiplying by the golden ratio spreads the sample evenly along the well.
    if (reached[cell] && (Math.imul(row, 0x9e3779b9 | 0) + salt) >>> 8 >= threshold) continue;
    reached[cell] = 1;
    rows[count++] = row;
  }
  return rows.slice(0, count);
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
