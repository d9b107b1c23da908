import type { Span } from './cloud.ts';
import type { Colouring } from './cloud-traces.ts';

export const HISTOGRAM_BINS = 60;

/** Rows by [group][bin], with those in no group last. `among` limits it to some rows of each part. */
export function countBins(
  columns: readonly Float32Array[],
  [low, high]: Span,
  { groups, groupsOf }: Colouring,
  among?: Uint32Array[],
): Float64Array[] {
  const counts = new Float64Array((groups.length + 1) * HISTOGRAM_BINS);
  const perUnit = HISTOGRAM_BINS / (high - low);
  columns.forEach((values, part) => {
    const groupOf = groupsOf(part);
    const listed = among?.[part];
    for (let at = 0, end = listed?.length ?? values.length; at < end; at++) {
      const row = listed ? listed[at] : at;
      const bin = (values[row] - low) * perUnit;
      if (!(bin >= 0 && bin < HISTOGRAM_BINS)) continue;
      const group = groupOf(row);
      counts[(group < 0 ? groups.length : group) * HISTOGRAM_BINS + (bin | 0)]++;
    }
  });
  return Array.from({ length: groups.length + 1 }, (_, group) =>
    counts.subarray(group * HISTOGRAM_BINS, (group + 1) * HISTOGRAM_BINS),
  );
}
