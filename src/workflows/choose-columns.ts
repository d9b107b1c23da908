// A rare rock that only two or three wells hold is easily learned by whatever marks those wells. When rare
// rocks are favoured, inner folds choose between all the columns and plainer sets with plainer trees.
import { type JobContext, stepOf } from '../base/pool.ts';
import { sharedArray } from '../base/shared-array.ts';
import { sourcesOf } from '../features/build-features.ts';
import type { FeatureSpec } from '../features/feature-set.ts';
import { type LearnerSettings, learners } from '../learn/learners.ts';
import { columnOf } from '../learn/matrix.ts';
import { type Family, familyById } from '../wells/families.ts';
import type { Scheme } from '../wells/scheme.ts';
import { INNER_FOLDS, runTrials, scoreTrials } from './inner-folds.ts';
import type { TrainingSetUp } from './set-up-training.ts';

/** With more wells than this, no column singles a well out for long. */
export const FEW_WELLS = 20;

const LEVEL_KINDS = /^(value|rank|index|above-low|below-high|.*-misfit)$/;
const LONGEST_PLAIN_MEAN = 15;

function reads(spec: FeatureSpec, test: (family: Family) => boolean): boolean {
  return sourcesOf(spec)
    .map(familyById)
    .some((family) => family && test(family));
}

/** What the logs read, and how drilling changed; nothing of place, depth or texture. */
function isPlain(spec: FeatureSpec): boolean {
  const { kind, size = 0 } = spec;
  return (
    LEVEL_KINDS.test(kind) ||
    (kind === 'mean' && size <= LONGEST_PLAIN_MEAN) ||
    reads(spec, ({ role }) => role === 'drilling')
  );
}

/** Resistivity answers to the fluid as much as to the rock. */
function isPlainAndDry(spec: FeatureSpec): boolean {
  return isPlain(spec) && !reads(spec, ({ quantity }) => quantity === 'resistivity');
}

export interface ColumnChoice extends TrainingSetUp {
  /** Replace the defaults of a boosted learner. */
  settings: LearnerSettings;
}

function keepColumns(setUp: TrainingSetUp, keeps: (spec: FeatureSpec) => boolean): ColumnChoice {
  const { features, training } = setUp;
  const { matrix: whole, categorical } = training.data;
  const kept = [...features.specs.keys()].filter((column) => keeps(features.specs[column]));
  const { rows } = whole;
  const matrix = { rows, columns: kept.length, values: sharedArray(Float32Array, rows * kept.length) };
  kept.forEach((column, at) => columnOf(matrix, at).set(columnOf(whole, column)));
  const data = {
    ...training.data,
    matrix,
    categorical: [...kept.keys()].filter((at) => categorical.includes(kept[at])),
  };
  return {
    ...setUp,
    features: { ...features, specs: features.specs.filter(keeps), offsetWells: [] },
    training: { ...training, data },
    settings: { maxDepth: 4, l2: rows / 100, minHessian: rows / 500 },
  };
}

/** The choice with the best balanced accuracy on folds of the training wells. */
export async function chooseColumns(
  setUp: TrainingSetUp,
  scheme: Scheme,
  context: JobContext,
): Promise<ColumnChoice> {
  const choices = [
    { ...setUp, settings: {} },
    ...[isPlain, isPlainAndDry].map((keeps) => keepColumns(setUp, keeps)),
  ].filter(({ features }) => features.specs.length > 0);
  const scores: number[] = [];
  for (const [at, { training, settings, decision }] of choices.entries()) {
    const quick = { ...learners.boosted.defaults(training.data.matrix.rows, false), ...settings };
    const trials = await runTrials(
      training,
      learners.boosted,
      quick,
      INNER_FOLDS,
      stepOf(context, at / choices.length, (at + 1) / choices.length),
    );
    scores.push(scoreTrials(trials, scheme, decision).balancedAccuracy || 0);
  }
  return choices[scores.indexOf(Math.max(...scores))];
}
