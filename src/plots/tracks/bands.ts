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
  starts: Int32Array;
  tops: Float64Array;
  middles: Float64Array;
  bottoms: Float64Array;
  /** 1 where no depth gap lies between this band and the one above. Like `starts`, it has an entry at `count`. */
  joined: Uint8Array;
  /** Bands hold several samples each. */
  dense: boolean;
}

export function bandsInView(axis: DepthAxis, y: ScaleLinear<number, number>, resolution: number): Bands {
  const { positions, measured, step } = axis;
  const [top, base] = y.domain();
  const [yTop, yBase] = y.range();
  const linesPerMetre = ((yBase - yTop) * resolution) / (base - top);
  const longestStep = GAP_STEPS * step * 1.001;
  // One row past each edge, so that lines run out of the view instead of stopping short of it.
  const first = Math.max(0, countBelow(positions, top) - 1);
  const end = Math.min(positions.length, countBelow(positions, base) + 1);
  const room = Math.min(end - first, Math.ceil((yBase - yTop) * resolution) + 4) + 1;
  const starts = new Int32Array(room);
  const tops = new Float64Array(room);
  const middles = new Float64Array(room);
  const bottoms = new Float64Array(room);
  const joined = new Uint8Array(room);
  let count = 0;
  for (let row = first, next = first + 1; row < end; row = next++, count++) {
    const exactLine = (positions[row] - top) * linesPerMetre;
    const line = Math.floor(exactLine);
    while (next < end && (positions[next] - top) * linesPerMetre < line + 1) next++;
    const last = next - 1;
    const continues = next < end && measured[next] - measured[last] <= longestStep;
    const below = continues ? (positions[last] + positions[next]) / 2 : positions[last] + step / 2;
    const topLine = Math.min(line, Math.round(exactLine - (step / 2) * linesPerMetre));
    starts[count] = row;
    tops[count] = joined[count] ? bottoms[count - 1] : yTop + topLine / resolution;
    middles[count] = yTop + (last > row ? line + 0.5 : exactLine) / resolution;
    bottoms[count] = yTop + Math.max(line + 1, Math.round((below - top) * linesPerMetre)) / resolution;
    joined[count + 1] = Number(continues);
  }
  starts[count] = end;
  return { count, starts, tops, middles, bottoms, joined, dense: end - first > 1.5 * count };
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
