import { median } from '../base/statistics.ts';

/** A step longer than this many median steps is a gap in the log. */
export const GAP_STEPS = 3;

/** The usual distance between rows of ascending depths; 0 where no two rows differ. */
export function medianStep(depth: Float64Array): number {
  const count = Math.max(0, depth.length - 1);
  const everyNth = (stride: number): Float64Array => {
    const steps = new Float64Array(Math.ceil(count / stride));
    for (let at = 0; at < steps.length; at++) steps[at] = depth[at * stride + 1] - depth[at * stride] || NaN;
    return steps;
  };
  // A sample can fall only on repeated depths; then every step is looked at.
  return median(everyNth(Math.ceil(count / 1001) || 1)) || median(everyNth(1), 1001) || 0;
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
