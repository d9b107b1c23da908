// Logs are sampled every few centimetres and neighbours say nearly the same, so training takes a weighted sample.
import type { Random } from '../base/random.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import type { Hiding, RowChoice } from './well-frame.ts';

/** Where inputs are hidden at all, the share of a well's rows that keeps them all. */
export const PLAIN_SHARE = 0.3;
/** Neighbouring rows share a hiding, so that they go down the trees together. */
const STRETCH_ROWS = 24;

export interface TrainingRows extends RowChoice {
  /** How many of the well's rows each chosen row stands for. */
  counts: Float32Array;
  /** Rows before this have nothing hidden. */
  plainEnd: number;
}

/**
 * Takes each labelled row `chances[row]` times on average: once at most as it is, and at most once in each of
 * `passes` more under one of `hidings`. Stepping through the running total, rather than drawing per row,
 * spreads the sample evenly over beds.
 */
export function sampleTrainingRows(
  labels: Int16Array,
  chances: Float32Array,
  hidings: Hiding[],
  passes: number,
  random: Random,
): TrainingRows {
  const rows: number[] = [];
  const counts: number[] = [];
  const take = (share: number): void => {
    let due = random();
    for (let row = 0; row < labels.length; row++) {
      if (labels[row] === NO_CLASS) continue;
      const chance = Math.min(1, share * chances[row]);
      due -= chance;
      if (due >= 0) continue;
      due++;
      rows.push(row);
      counts.push(share / chance);
    }
  };
  take(hidings.length > 0 ? PLAIN_SHARE : 1);
  const plainEnd = rows.length;
  for (let pass = 0; hidings.length > 0 && pass < passes; pass++) take((1 - PLAIN_SHARE) / passes);

  const hidden: RowChoice['hidden'] = [];
  for (let start = plainEnd; start < rows.length; start += STRETCH_ROWS) {
    hidden.push({
      ...hidings[hidden.length % hidings.length],
      start,
      end: Math.min(rows.length, start + STRETCH_ROWS),
    });
  }
  return { rows: Int32Array.from(rows), counts: Float32Array.from(counts), hidden, plainEnd };
}
