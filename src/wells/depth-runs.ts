import { median } from '../base/statistics.ts';

/** A step longer than this many median steps is a gap in the log. */
export const GAP_STEPS = 3;

/** The usual distance between rows of ascending depths; 0 where no two rows differ. */
export function medianStep(depth: Float64Array): number {
  const steps = new Float64Array(Math.max(0, depth.length - 1));
  for (let row = 0; row < steps.length; row++) steps[row] = depth[row + 1] - depth[row] || NaN;
  return median(steps, 1001) || 0;
}

/**
 * The first row of each stretch without a gap, then the row count. No window, gradient or bed boundary
 * reaches from one stretch into the next.
 */
export function runStarts(depth: Float64Array, step = medianStep(depth)): number[] {
  // The margin keeps a step of exactly three from falling either way with the unit it was written in.
  const longest = GAP_STEPS * step * 1.001;
  const starts = [0];
  for (let row = 1; row < depth.length; row++) if (depth[row] - depth[row - 1] > longest) starts.push(row);
  starts.push(depth.length);
  return starts;
}
