export const MEASURES = {
  weightedF1: { title: 'Weighted F1', meaning: 'F1 of each class, weighted by its rows. 1 is best.' },
  boundaryF1: { title: 'Boundary F1', meaning: 'Weighted F1 over the rows beside a bed boundary.' },
  penalty: { title: 'Penalty', meaning: 'Minus the mean geological cost of the calls. 0 is best.' },
  macroF1: { title: 'Macro F1', meaning: 'F1 with every class counting the same, however rare.' },
  balancedAccuracy: {
    title: 'Balanced accuracy',
    meaning: 'The share of each class that is found, averaged over the classes.',
  },
} as const;

/** A single-number field of `Scores`. */
export type Measure = keyof typeof MEASURES;

export const ALL_MEASURES = Object.keys(MEASURES) as Measure[];

export function formatScore(score: number | null | undefined): string {
  return score?.toFixed(3) ?? '–';
}
