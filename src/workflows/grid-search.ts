import { type JobContext, stepOf } from '../base/pool.ts';
import { moments } from '../base/statistics.ts';
import { type LearnerSettings, learners } from '../learn/learners.ts';
import type { Scheme } from '../wells/scheme.ts';
import type { Decision } from './decision.ts';
import { INNER_FOLDS, runTrials, scoreTrials } from './inner-folds.ts';
import type { Learner, TrainOptions } from './train-options.ts';
import type { TrainingMatrix } from './training-matrix.ts';

const LEARNING_RATES = [0.02, 0.1, 0.2, 0.5];
const DEPTHS = [2, 4, 6, 8, 10];

/** The ranges of paper 2's Table 4, which gives none for `boosted`. */
export const GRIDS: Record<Learner, Record<string, number[]>> = {
  boosted: { maxDepth: DEPTHS, learningRate: LEARNING_RATES },
  // The paper's 2 to 10 rows in a leaf, as hessians: a row in doubt has a quarter.
  leafwise: { minHessian: [0.5, 1.25, 2.5], learningRate: LEARNING_RATES },
  symmetric: { maxDepth: DEPTHS, learningRate: LEARNING_RATES },
  forest: { minLeafRows: [2, 3, 5, 10], maxFeatures: [1, 3, 6] },
  svm: { cost: [1, 5, 10, 50], gamma: [0.01, 0.02, 0.05, 0.5, 1] },
};

/** The learner's defaults, then every combination of the settings that the user has not fixed. */
export function gridPoints({ learner, tuning }: TrainOptions): LearnerSettings[] {
  const free = Object.entries(GRIDS[learner]).filter(([name]) => !(name in tuning));
  if (free.length === 0) return [{}];
  const combine = (points: LearnerSettings[], [name, values]: [string, number[]]): LearnerSettings[] =>
    points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
  return [{}, ...free.reduce(combine, [{}])];
}

interface SearchInput {
  training: TrainingMatrix;
  options: TrainOptions;
  settings: LearnerSettings;
  scheme: Scheme;
  decision: Decision;
}

/**
 * The grid's values with the best pooled score over five folds of the training wells: weighted F1, or
 * balanced accuracy where rare rocks are favoured. A tie goes to the defaults.
 */
export async function searchGrid(
  { training, options, settings, scheme, decision }: SearchInput,
  context: JobContext,
): Promise<LearnerSettings> {
  const points = gridPoints(options);
  let best = { point: points[0], score: -1, stops: [0] };
  for (const [at, point] of points.entries()) {
    const { pool, report } = stepOf(context, at / points.length, (at + 1) / points.length);
    const stage = `Trying settings ${at + 1} of ${points.length}`;
    const trials = await runTrials(
      training,
      learners[options.learner],
      { ...settings, ...point },
      INNER_FOLDS,
      {
        pool,
        report: ({ done }) => report({ stage, done }),
      },
    );
    const score = scoreTrials(trials, scheme, decision)[
      options.favourRare ? 'balancedAccuracy' : 'weightedF1'
    ];
    if (score > best.score) best = { point, score, stops: trials.flatMap(({ rounds }) => rounds ?? []) };
  }
  const chosen = { ...settings, ...best.point };
  const found = Object.fromEntries(Object.keys(GRIDS[options.learner]).map((name) => [name, chosen[name]]));
  // Boosters were scored where they stopped early, so that is part of what was chosen.
  if (best.stops.length > 0 && !('rounds' in options.tuning))
    found.rounds = Math.ceil(moments(best.stops).mean);
  return found;
}
