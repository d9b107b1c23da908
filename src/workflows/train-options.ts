import * as v from 'valibot';

export const RECIPES = ['robust', 'rfe', 'baseline', 'manifold'] as const;
export const LEARNERS = ['boosted', 'leafwise', 'symmetric', 'forest', 'svm'] as const;
export const EFFORTS = ['quick', 'thorough'] as const;

export type Recipe = (typeof RECIPES)[number];
export type Learner = (typeof LEARNERS)[number];
export type Effort = (typeof EFFORTS)[number];

export const trainOptionsSchema = v.object({
  recipe: v.picklist(RECIPES),
  learner: v.picklist(LEARNERS),
  effort: v.picklist(EFFORTS),
  /** Keys of `PreparedWell.logs` to learn from; null lets the recipe choose. */
  curves: v.nullable(v.array(v.string())),
  /** Leave out location and tops. */
  logsOnly: v.boolean(),
  /** Use nothing from below the current depth, for following a well while drilling. */
  live: v.boolean(),
  /** Aim at balanced accuracy, at the cost of more false calls of rare classes. */
  favourRare: v.boolean(),
  /** Add simulated rows of rare rocks to the training rows. They are never scored. */
  simulateRare: v.optional(v.boolean()),
  /** Rows with any of these `FLAGS` bits are left out of training. */
  skipFlags: v.number(),
  /** Leave out training rows more than three deviations from their own class's mean on any curve. */
  cleanOutliers: v.boolean(),
  /** Paper 1's three-factor weights; null follows the recipe, where only `rfe` has them. */
  paperWeights: v.nullable(v.boolean()),
  /** In recipe `baseline`, interpolate missing readings instead of letting the trees learn from their absence. */
  fillGaps: v.optional(v.boolean()),
  /** Choose the learner's main settings on five folds of the training wells. */
  gridSearch: v.optional(v.boolean()),
  /** Settings of the learner that replace its defaults, by name. */
  tuning: v.record(v.string(), v.number()),
  /** What recipe `manifold` adds to the curves. Left out, it is UMAP with K-means. */
  manifold: v.optional(
    v.object({ method: v.picklist(['raw', 'pca', 'tsne', 'umap']), clusters: v.boolean() }),
  ),
  seed: v.number(),
});

export type TrainOptions = v.InferOutput<typeof trainOptionsSchema>;

export const DEFAULT_TRAIN_OPTIONS: TrainOptions = {
  recipe: 'robust',
  learner: 'boosted',
  effort: 'thorough',
  curves: null,
  logsOnly: false,
  live: false,
  favourRare: false,
  skipFlags: 0,
  cleanOutliers: false,
  paperWeights: null,
  tuning: {},
  seed: 1,
};
