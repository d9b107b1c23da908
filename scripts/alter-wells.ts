// Ways in which a well that is scored may differ from those that a model was trained on.
import { countBelow } from '../src/base/statistics.ts';
import { GAP_STEPS, medianStep } from '../src/wells/depth-runs.ts';
import type { LabelledWell } from '../src/workflows/labelled-wells.ts';

export function withoutCurve(well: LabelledWell, curve: string): LabelledWell {
  return { ...well, logs: Object.fromEntries(Object.entries(well.logs).filter(([key]) => key !== curve)) };
}

export function withoutContext(well: LabelledWell): LabelledWell {
  return { ...well, location: null, tvd: null, zones: {} };
}

/** The well at new depths, each `share` of the way from `rows[at]` to the next row. Codes take the nearer row's. */
function atRows(well: LabelledWell, rows: number[], shares: number[]): LabelledWell {
  const between = (values: ArrayLike<number>): number[] =>
    rows.map((row, at) =>
      shares[at] ? values[row] + shares[at] * (values[row + 1] - values[row]) : values[row],
    );
  const nearest = (values: ArrayLike<number>): number[] =>
    rows.map((row, at) => values[row + Math.round(shares[at] ?? 0)]);
  return {
    ...well,
    depth: Float64Array.from(between(well.depth)),
    tvd: well.tvd && Float32Array.from(between(well.tvd)),
    logs: Object.fromEntries(
      Object.entries(well.logs).map(([key, values]) => [key, Float32Array.from(between(values))]),
    ),
    labels: Int16Array.from(nearest(well.labels)),
    flags: Uint8Array.from(nearest(well.flags)),
    sourceRows: Uint32Array.from(rows.keys()),
  };
}

export function resampled(well: LabelledWell, step: number): LabelledWell {
  const { depth } = well;
  const gap = GAP_STEPS * medianStep(depth);
  const rows: number[] = [];
  const shares: number[] = [];
  for (let at = depth[0] + step; at < depth[depth.length - 1]; at += step) {
    const row = countBelow(depth, at) - 1;
    if (depth[row + 1] - depth[row] > gap) continue;
    rows.push(row);
    shares.push((at - depth[row]) / (depth[row + 1] - depth[row]));
  }
  return atRows(well, rows, shares);
}

/** Each piece knows only the part of each zone that it holds, as when zones come in a column of the log. */
export function cropped(well: LabelledWell, metres: number): LabelledWell[] {
  const { depth } = well;
  const pieces: LabelledWell[] = [];
  for (let from = 0, to = 0; from < depth.length; from = to) {
    to = countBelow(depth, depth[from] + metres);
    const [top, base] = [depth[from], depth[to - 1] + medianStep(depth)];
    const zones = Object.entries(well.zones).map(([level, ofLevel]) => [
      level,
      ofLevel
        .filter((zone) => zone.base > top && zone.top < base)
        .map((zone) => ({ ...zone, top: Math.max(top, zone.top), base: Math.min(base, zone.base) })),
    ]);
    const rows = Array.from({ length: to - from }, (_, at) => from + at);
    pieces.push({ ...atRows(well, rows, []), zones: Object.fromEntries(zones) });
  }
  return pieces;
}
