import { GAP_STEPS, medianStep } from './depth-runs.ts';
import type { PreparedWell } from './field.ts';
import type { Correction } from './field-settings.ts';
import { rowsBetween } from './zones.ts';

type Interval = Pick<Correction, 'top' | 'base'>;

/** The corrections with an interval cut out of them. */
export function eraseCorrections(corrections: readonly Correction[], { top, base }: Interval): Correction[] {
  return corrections
    .flatMap((held) => [
      { ...held, base: Math.min(held.base, top) },
      { ...held, top: Math.max(held.top, base) },
    ])
    .filter((piece) => piece.base > piece.top);
}

/** The corrections with one more over them: top first, none overlapping, and touching ones of a class joined. */
export function paintCorrection(corrections: readonly Correction[], painted: Correction): Correction[] {
  const joined: Correction[] = [];
  for (const next of [...eraseCorrections(corrections, painted), painted].sort((a, b) => a.top - b.top)) {
    const last = joined.at(-1);
    if (last?.label === next.label && last.base >= next.top) last.base = next.base;
    else joined.push({ ...next });
  }
  return joined;
}

/** The first row of an interval, and the row after its last. */
export function rowsWithin(depth: Float64Array, { top, base }: Interval): [first: number, end: number] {
  return rowsBetween(depth, top, base);
}

/** The depths that some rows stand for: half way to their neighbours, or half a step into a gap. */
export function intervalOfRows(depth: Float64Array, first: number, end: number, step: number): Interval {
  const between = (row: number): number | null =>
    depth[row] - depth[row - 1] <= GAP_STEPS * step ? (depth[row - 1] + depth[row]) / 2 : null;
  return { top: between(first) ?? depth[first] - step / 2, base: between(end) ?? depth[end - 1] + step / 2 };
}

/** Ascending rows as intervals of depth, one for each unbroken stretch of them. */
export function intervalsOfRows(depth: Float64Array, rows: ArrayLike<number>): Interval[] {
  const step = medianStep(depth);
  const intervals: Interval[] = [];
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    while (end < rows.length && rows[end] === rows[end - 1] + 1) end++;
    if (rows[end - 1] < depth.length)
      intervals.push(intervalOfRows(depth, rows[first], rows[end - 1] + 1, step));
  }
  return intervals;
}

/** The well with the labels that were imported for it, and none of the user's corrections. */
export function withoutCorrections(well: PreparedWell): PreparedWell {
  return well.importedLabels === undefined ? well : { ...well, labels: well.importedLabels };
}
