import { countBelow } from '../../base/statistics.ts';
import { NO_CLASS } from '../scheme.ts';

export interface TierSettings {
  /** Above this confidence a recommendation stands. */
  high: number;
  /** From this confidence it stands if neighbouring samples agree. */
  low: number;
  /** Metres above a row in which every call must be the same for neighbours to agree. */
  neighbourhood: number;
}

export const DEFAULT_TIERS: TierSettings = { high: 0.85, low: 0.6, neighbourhood: 0.5 };

export const VERDICTS = {
  stands: { stands: true, text: 'Stands' },
  agreed: { stands: true, text: 'Stands: neighbouring samples agree' },
  disputed: { stands: false, text: 'Check by hand: neighbouring samples disagree' },
  uncertain: { stands: false, text: 'Check by hand: low confidence' },
};

export type Verdict = keyof typeof VERDICTS;

export interface CallColumns {
  depth: Float64Array;
  calls: Int16Array;
  confidence: Float32Array;
}

/** Whether every call in the `metres` above a row is the same as its own. Takes in at least one other row. */
export function holdsAbove({ depth, calls }: CallColumns, row: number, metres: number): boolean {
  if (row === 0 || depth[row] - depth[0] < metres) return false;
  const first = Math.min(row - 1, countBelow(depth, depth[row] - metres));
  for (let other = first; other < row; other++) if (calls[other] !== calls[row]) return false;
  return true;
}

/** How far advice that rests on a row's call can be trusted. At the bit, all neighbours lie above. */
export function verdictAt(columns: CallColumns, row: number, tiers: TierSettings): Verdict {
  // Confidence is held in single precision, so a threshold is too: 0.85 is not above 0.85.
  const confidence = columns.confidence[row];
  if (columns.calls[row] === NO_CLASS || confidence < Math.fround(tiers.low)) return 'uncertain';
  if (confidence > Math.fround(tiers.high)) return 'stands';
  return holdsAbove(columns, row, tiers.neighbourhood) ? 'agreed' : 'disputed';
}
