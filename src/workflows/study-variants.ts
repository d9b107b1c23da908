import type { TrainOptions } from './train-options.ts';

export const TABLE_NAMES = ['ablation', 'completeness', 'learners'] as const;

/** Paper 1's Tables 2, 3 and 4. */
export type TableName = (typeof TABLE_NAMES)[number];

interface Variant {
  title: string;
  /** From depth-wise boosting of the raw curves, without weights. */
  changes: Partial<TrainOptions>;
  /** Weighted F1, boundary F1 and penalty as the paper prints them for FORCE 2020. */
  paper: [number | null, number | null, number | null];
}

const variants = {
  baseline: { title: 'Baseline', changes: {}, paper: [0.664, 0.351, -0.7804] },
  weights: { title: 'Baseline + weights', changes: { paperWeights: true }, paper: [0.723, null, -0.6346] },
  features: { title: 'Baseline + features', changes: { recipe: 'rfe' }, paper: [0.7259, null, -0.6327] },
  full: {
    title: 'Features and weights',
    changes: { recipe: 'rfe', paperWeights: true },
    paper: [0.7272, 0.41, -0.6289],
  },
  interpolated: { title: 'Interpolate, then train', changes: { fillGaps: true }, paper: [null, null, null] },
  forest: { title: 'Forest', changes: { learner: 'forest' }, paper: [0.6918, 0.384, -0.6776] },
  forestFeatures: {
    title: 'Forest + features',
    changes: { learner: 'forest', recipe: 'rfe' },
    paper: [0.7051, 0.392, -0.6467],
  },
  symmetric: { title: 'Symmetric', changes: { learner: 'symmetric' }, paper: [0.6501, 0.351, -0.7895] },
  symmetricFeatures: {
    title: 'Symmetric + features',
    changes: { learner: 'symmetric', recipe: 'rfe' },
    paper: [0.6866, 0.3725, -0.7156],
  },
  leafwise: { title: 'Leaf-wise', changes: { learner: 'leafwise' }, paper: [0.655, 0.3768, -0.808] },
  leafwiseFeatures: {
    title: 'Leaf-wise + features',
    changes: { learner: 'leafwise', recipe: 'rfe' },
    paper: [0.7092, 0.4147, -0.6691],
  },
} satisfies Record<string, Variant>;

export type VariantId = keyof typeof variants;

export const VARIANTS: Record<VariantId, Variant> = variants;

/** The variants that are scored on complete and incomplete wells. */
export const COMPARED: VariantId[] = ['baseline', 'features', 'full'];

/** Each tree learner without, then with, the paper's features. */
export const LEARNER_PAIRS: [VariantId, VariantId][] = [
  ['baseline', 'features'],
  ['forest', 'forestFeatures'],
  ['symmetric', 'symmetricFeatures'],
  ['leafwise', 'leafwiseFeatures'],
];

export const TABLE_VARIANTS: Record<TableName, VariantId[]> = {
  ablation: ['baseline', 'weights', 'features', 'full', 'interpolated'],
  completeness: COMPARED,
  learners: LEARNER_PAIRS.flat(),
};

/** A well is complete below the first missing rate, and incomplete above the second. */
export const COMPLETENESS_LIMITS = [
  [0.1, 0.4],
  [0.2, 0.5],
  [0.3, 0.6],
];

/** Table 3's weighted and boundary F1 as printed, for the complete then the incomplete wells of each pair of limits. */
export const PAPER_COMPLETENESS: Partial<Record<VariantId, [number, number][]>> = {
  baseline: [
    [0.699, 0.385],
    [0.64, 0.371],
    [0.705, 0.39],
    [0.634, 0.357],
    [0.706, 0.394],
    [0.608, 0.341],
  ],
  full: [
    [0.726, 0.407],
    [0.683, 0.387],
    [0.728, 0.404],
    [0.686, 0.378],
    [0.729, 0.409],
    [0.662, 0.367],
  ],
};
