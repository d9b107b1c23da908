import type { ScaleLinear } from 'd3';
import { countBelow } from '../../base/statistics.ts';
import { GAP_STEPS } from '../../wells/depth-runs.ts';
import type { DepthAxis } from './depth-axis.ts';

/**
 * The rows in view, grouped into the slices that get drawn: one sample each when zoomed in, and all the
 * samples of one line of pixels when zoomed out. Every track draws from the same bands.
 */
export interface Bands {
  count: number;
  /** Band `b` holds rows `starts[b]` up to `starts[b + 1]`. */
  starts: number[];
  tops: number[];
  middles: number[];
  bottoms: number[];
  /** No depth gap lies between this band and the one above. */
  joined: boolean[];
  /** Bands hold several samples each. */
  dense: boolean;
}

export function bandsInView(axis: DepthAxis, y: ScaleLinear<number, number>, resolution: number): Bands {
  const { positions, measured, step } = axis;
  const [top, base] = y.domain();
  const [yTop, yBase] = y.range();
  const linesPerMetre = ((yBase - yTop) * resolution) / (base - top);
  const lineOf = (position: number): number => (position - top) * linesPerMetre;
  const yOf = (line: number): number => yTop + line / resolution;
  const follows = (row: number): boolean => measured[row] - measured[row - 1] <= GAP_STEPS * step * 1.001;

  // One row past each edge, so that lines run out of the view instead of stopping short of it.
  const first = Math.max(0, countBelow(positions, top) - 1);
  const end = Math.min(positions.length, countBelow(positions, base) + 1);
  const bands: Bands = { count: 0, starts: [], tops: [], middles: [], bottoms: [], joined: [], dense: false };
  for (let row = first; row < end; bands.count++) {
    const line = Math.floor(lineOf(positions[row]));
    const next = Math.min(end, Math.max(row + 1, countBelow(positions, top + (line + 1) / linesPerMetre)));
    const last = next - 1;
    const above = follows(row) ? (positions[row - 1] + positions[row]) / 2 : positions[row] - step / 2;
    const below = follows(next) ? (positions[last] + positions[next]) / 2 : positions[last] + step / 2;
    bands.starts.push(row);
    bands.tops.push(yOf(Math.min(line, Math.round(lineOf(above)))));
    bands.middles.push(yOf(last > row ? line + 0.5 : lineOf(positions[row])));
    bands.bottoms.push(yOf(Math.max(line + 1, Math.round(lineOf(below)))));
    bands.joined.push(row > first && follows(row));
    row = next;
  }
  bands.starts.push(end);
  for (let band = 1; band < bands.count; band++) {
    if (bands.joined[band]) bands.tops[band] = bands.bottoms[band - 1];
  }
  bands.dense = end - first > 1.5 * bands.count;
  return bands;
}

/** A curve over bands. All but `missing` are NaN where a band holds no value. */
export interface Envelope {
  lows: Float64Array;
  highs: Float64Array;
  means: Float64Array;
  /** How many of the band's samples are missing. */
  missing: Uint32Array;
}

/** Keeps each band's least and greatest value, so that a one-sample spike shows at any zoom. */
export function envelopeOf(values: Float32Array, { count, starts }: Bands): Envelope {
  const lows = new Float64Array(count);
  const highs = new Float64Array(count);
  const means = new Float64Array(count);
  const missing = new Uint32Array(count);
  for (let band = 0; band < count; band++) {
    const end = starts[band + 1];
    let low = Infinity;
    let high = -Infinity;
    let sum = 0;
    let present = 0;
    for (let row = starts[band]; row < end; row++) {
      const value = values[row];
      if (Number.isNaN(value)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
      sum += value;
      present++;
    }
    lows[band] = present ? low : NaN;
    highs[band] = present ? high : NaN;
    means[band] = sum / present;
    missing[band] = end - starts[band] - present;
  }
  return { lows, highs, means, missing };
}

/** Calls `visit` for each unbroken stretch of bands that have the same key. Negative keys are skipped. */
export function forEachStretch(
  bands: Bands,
  keyOf: (band: number) => number,
  visit: (key: number, top: number, height: number) => void,
): void {
  let key = -1;
  let first = 0;
  for (let band = 0; band <= bands.count; band++) {
    const next = band < bands.count ? keyOf(band) : -1;
    if (next === key && bands.joined[band]) continue;
    if (key >= 0) visit(key, bands.tops[first], bands.bottoms[band - 1] - bands.tops[first]);
    key = next;
    first = band;
  }
}

/** Boxes of one x and width over the bands that pass `test`. */
export function boxesWhere(
  bands: Bands,
  x: number,
  width: number,
  test: (band: number) => boolean,
): number[] {
  const boxes: number[] = [];
  forEachStretch(
    bands,
    (band) => (test(band) ? 0 : -1),
    (_, top, height) => boxes.push(x, top, width, height),
  );
  return boxes;
}
