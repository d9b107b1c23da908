export interface ClassScore {
  precision: number;
  recall: number;
  f1: number;
  /** Rows whose true class this is. */
  support: number;
}

/** How calls compare with labels. Every labelled row is scored, and no call counts as wrong. */
export interface Scores {
  rows: number;
  accuracy: number;
  weightedF1: number;
  macroF1: number;
  balancedAccuracy: number;
  /** Weighted F1 over rows within one sample of a bed boundary; null where there is no boundary. */
  boundaryF1: number | null;
  /** Minus the mean cost in the scheme's penalty matrix; null for a scheme without one. */
  penalty: number | null;
  /** Counts, [true class][called class]. */
  confusion: number[][];
  /** Rows with no call, by true class. */
  uncalled: number[];
  classes: ClassScore[];
}
