// Logs are sampled every few centimetres and neighbours say nearly the same, so training takes a weighted sample.
import type { Random } from '../base/random.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import type { Hiding, RowChoice } from './well-frame.ts';

/** One pass over a well, standing for `share` of its rows. */
export interface Pass extends Hiding {
  share: number;
}

export const PLAIN_PASS: Pass = { share: 1, sources: [], lagging: [] };

export interface TrainingRows extends RowChoice {
  /** How many of the well's rows each chosen row stands for. */
  counts: Float32Array;
  /** Rows before this have nothing hidden. */
  plainEnd: number;
}

/**
 * Takes each labelled row in each pass with chance `share * chances[row]`. Stepping through the running total,
 * rather than drawing per row, spreads the sample evenly over beds. The first pass must hide nothing.
 */
export function sampleTrainingRows(
  labels: Int16Array,
  chances: Float32Array,
  passes: Pass[],
  random: Random,
): TrainingRows {
  const rows: number[] = [];
  const counts: number[] = [];
  const hidden = passes.map(({ share, sources, lagging }) => {
    const start = rows.length;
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
    return { start, end: rows.length, sources, lagging };
  });
  return {
    rows: Int32Array.from(rows),
    counts: Float32Array.from(counts),
    hidden: hidden.slice(1),
    plainEnd: hidden[0].end,
  };
}
