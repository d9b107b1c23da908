// What a recipe makes of a labelled field before any learner is fitted.
import { type JobContext, stepOf } from '../base/pool.ts';
import type { FeatureSet } from '../features/feature-set.ts';
import { simulatedWellsFor } from './adapt/simulated-rows.ts';
import { type Decision, MOST_PROBABLE } from './decision.ts';
import { fitManifoldFeatures } from './facies/manifold-recipe.ts';
import { fitFeatures } from './fit-features.ts';
import { type LabelledField, rowsByClass } from './labelled-wells.ts';
import { balancingWeights } from './paper-weights.ts';
import type { TrainOptions } from './train-options.ts';
import { buildTrainingMatrix, type TrainingMatrix, usesPaperWeights } from './training-matrix.ts';

/**
 * Powers of paper 1's class-balancing weights, in training and in the call. At full strength they find rare
 * rocks everywhere.
 */
const GENTLE = { training: 0.3, call: 0.15 };
const FAVOURING_RARE = { training: 1, call: 1 };
const MANIFOLD = { training: 0.7, call: 1 };
/** Boosted trees are about this overconfident on a new well. It stands until inner folds measure it. */
const USUAL_TEMPERATURE = 1.2;

export interface TrainingSetUp {
  features: FeatureSet;
  training: TrainingMatrix;
  decision: Decision;
}

/** `fitted` takes the features of an earlier model of the same rows, where only the learner differs. */
export async function setUpTraining(
  field: LabelledField,
  options: TrainOptions,
  context: JobContext,
  fitted?: FeatureSet,
): Promise<TrainingSetUp> {
  const { wells, scheme } = field;
  const { recipe, favourRare } = options;
  const featuresEnd = recipe === 'manifold' ? 0.7 : 0;
  let features = fitted ?? fitFeatures(field, rowsByClass(wells, scheme.classes.length), options);
  if (!fitted && recipe === 'manifold') {
    features = await fitManifoldFeatures(wells, features, options, stepOf(context, 0, featuresEnd));
  }

  const simulated = options.simulateRare ? await simulatedWellsFor(field, options.seed, context) : [];
  const classRows = rowsByClass([...wells, ...simulated], scheme.classes.length);
  const powers = favourRare
    ? recipe === 'manifold'
      ? MANIFOLD
      : FAVOURING_RARE
    : recipe === 'robust'
      ? GENTLE
      : null;
  const balanced = (power: number): number[] => balancingWeights(classRows).map((weight) => weight ** power);
  const classWeights = balanced(usesPaperWeights(options) ? 1 : (powers?.training ?? 0));
  const temperature = recipe === 'robust' ? USUAL_TEMPERATURE : 1;
  const decision = powers
    ? { classWeights, temperature, gains: balanced(powers.call), leastRisk: !favourRare }
    : MOST_PROBABLE;

  const plan = { features, options, classRows, classWeights };
  const { data, parts } = await buildTrainingMatrix(
    [...wells, ...simulated],
    plan,
    stepOf(context, featuresEnd, 1),
  );
  // Only rows of `parts` are ever held out, so simulated rows are learned from and never scored.
  return { features, decision, training: { data, parts: parts.slice(0, wells.length) } };
}
