import { medianStep, runStarts } from './depth-runs.ts';

/** Unbroken stretches of one class, top first, in metres of measured depth. */
export interface Beds {
  tops: number[];
  bases: number[];
  /** Positions in the scheme. */
  classes: number[];
  /** Bed `b` holds rows `firstRows[b]` up to `endRows[b]`. */
  firstRows: number[];
  endRows: number[];
}

/**
 * Beds meet halfway between samples, and reach half a step into a gap or past the end of the log, so that
 * top <= depth < base gives every row its class back. Rows with no class are in no bed.
 */
export function findBeds(depth: Float64Array, classes: ArrayLike<number>): Beds {
  const beds: Beds = { tops: [], bases: [], classes: [], firstRows: [], endRows: [] };
  const step = medianStep(depth);
  const starts = runStarts(depth, step);
  for (let run = 0; run + 1 < starts.length; run++) {
    const [start, stop] = [starts[run], starts[run + 1]];
    for (let first = start, end = start; first < stop; first = end) {
      while (end < stop && classes[end] === classes[first]) end++;
      if (classes[first] < 0) continue;
      beds.tops.push(first > start ? (depth[first - 1] + depth[first]) / 2 : depth[first] - step / 2);
      beds.bases.push(end < stop ? (depth[end - 1] + depth[end]) / 2 : depth[end - 1] + step / 2);
      beds.classes.push(classes[first]);
      beds.firstRows.push(first);
      beds.endRows.push(end);
    }
  }
  return beds;
}
