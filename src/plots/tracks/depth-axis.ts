import { countBelow, median } from '../../base/statistics.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { Layout } from './layout.ts';

export const METRES_PER_UNIT = { m: 1, ft: 0.3048 };

/** An interval in metres. */
export interface DepthRange {
  top: number;
  base: number;
}

/** What runs down a plot. A position is in metres of `reference`, whatever unit the plot is labelled in. */
export interface DepthAxis {
  /** `MD` for a well without vertical depths, whatever the layout asks for. */
  reference: Layout['depthReference'];
  unit: Layout['depthUnit'];
  /** Each row's measured depth and its position. Neither ever decreases. */
  measured: Float64Array;
  positions: Float64Array;
  /** The usual measured distance between rows. */
  step: number;
  /** From the top of the first sample to the base of the last. */
  extent: DepthRange;
}

const STEP_PROBES = 101;
const verticalPositions = new WeakMap<Float32Array, Float64Array | null>();

export function depthAxis(
  { depth, tvd }: PreparedWell,
  { depthReference, depthUnit }: Pick<Layout, 'depthReference' | 'depthUnit'>,
): DepthAxis {
  let vertical: Float64Array | null = null;
  if (depthReference === 'TVD' && tvd) {
    vertical = verticalPositions.get(tvd) ?? fillVertical(depth, tvd);
    verticalPositions.set(tvd, vertical);
  }
  const positions = vertical ?? depth;
  // A few probes, so that a well that grows by one row is not read again from the top.
  const probes = Array.from({ length: STEP_PROBES }, (_, probe) => {
    const row = Math.floor((probe * (depth.length - 1)) / STEP_PROBES);
    return depth[row + 1] - depth[row] || NaN;
  });
  const step = median(probes) || 1;
  const extent = { top: (positions[0] ?? 0) - step / 2, base: (positions.at(-1) ?? 0) + step / 2 };
  return { reference: vertical ? 'TVD' : 'MD', unit: depthUnit, measured: depth, positions, step, extent };
}

/** Bridges missing vertical depths, takes the hole as vertical past both ends, and holds level where it climbs. */
function fillVertical(depth: Float64Array, tvd: Float32Array): Float64Array | null {
  const known = (_: number, row: number): boolean => !Number.isNaN(tvd[row]);
  const from = depth.filter(known);
  if (from.length === 0) return null;
  const to = tvd.filter(known);
  let deepest = -Infinity;
  return depth.map((measured) => (deepest = Math.max(deepest, convert(measured, from, to))));
}

function convert(value: number, from: ArrayLike<number>, to: ArrayLike<number>): number {
  if (from === to) return value;
  const after = countBelow(from, value);
  if (after === 0) return to[0] + value - from[0];
  const before = after - 1;
  if (after === from.length) return to[before] + value - from[before];
  return to[before] + ((value - from[before]) / (from[after] - from[before])) * (to[after] - to[before]);
}

export function positionOf(axis: DepthAxis, measuredDepth: number): number {
  return convert(measuredDepth, axis.measured, axis.positions);
}

export function measuredDepthAt(axis: DepthAxis, position: number): number {
  return convert(position, axis.positions, axis.measured);
}

/** The row nearest to a position, or -1 where no sample is near: in a gap, or off the ends. */
export function rowAt({ positions, step }: DepthAxis, position: number): number {
  const after = Math.min(countBelow(positions, position), positions.length - 1);
  const row = after > 0 && position - positions[after - 1] < positions[after] - position ? after - 1 : after;
  return Math.abs(positions[row] - position) <= 1.5 * step ? row : -1;
}

/** Metres as a number in the plot's unit, such as `1520.4`. */
export function formatDepth(metres: number, unit: Layout['depthUnit'], decimals = 1): string {
  return (metres / METRES_PER_UNIT[unit]).toFixed(decimals);
}
