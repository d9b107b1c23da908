import { type JobContext, stepOf } from '../base/pool.ts';
import { Refusal } from '../base/refusal.ts';
import type { FeatureSet } from '../features/feature-set.ts';
import { fitCrossplots } from '../features/novelty.ts';
import { HOLE_FAMILIES, rankCurves } from '../features/rank-curves.ts';
import { learners } from '../learn/learners.ts';
import { simulatedWellsFor } from './adapt/simulated-rows.ts';
import { curveKeys, namedCurves } from './choose-curves.ts';
import { cleanRows } from './clean-rows.ts';
import { type Decision, MOST_PROBABLE } from './decision.ts';
import { fitManifoldFeatures } from './facies/manifold-recipe.ts';
import { fitTemperature } from './fit-decision.ts';
import { fitFeatures } from './fit-features.ts';
import { searchGrid } from './grid-search.ts';
import { INNER_FOLDS, runTrials } from './inner-folds.ts';
import { type LabelledField, rowsByClass } from './labelled-wells.ts';
import type { Model } from './model.ts';
import { balancingWeights } from './paper-weights.ts';
import { fitBounds } from './rock-bounds.ts';
import type { TrainOptions } from './train-options.ts';
import { buildTrainingMatrix, usesPaperWeights } from './training-matrix.ts';

export const FIT = { balance: 0.3, gain: 0.1, trials: { thorough: 150_000, quick: 40_000 }, least: 1 };

/** The options with their curves as keys of `PreparedWell.logs`. Refuses what cannot be done. */
export function checkedOptions({ wells, normalisation }: LabelledField, options: TrainOptions): TrainOptions {
  if (options.live && normalisation) {
    throw new Refusal(
      'Normalising to a key well needs the whole well, so switch it off to train for use while drilling.',
    );
  }
  if (options.live && options.recipe !== 'robust') {
    throw new Refusal(
      `Recipe ${options.recipe} cannot be trained for use while drilling. Use recipe robust.`,
    );
  }
  // Recipe manifold aims at its paper's measure, balanced accuracy.
  const favourRare = options.favourRare || options.recipe === 'manifold';
  return { ...options, favourRare, curves: options.curves && namedCurves(options.curves, curveKeys(wells)) };
}

async function fitRecipe(
  field: LabelledField,
  options: TrainOptions,
  context: JobContext,
): Promise<FeatureSet> {
  const features = fitFeatures(field, rowsByClass(field.wells, field.scheme.classes.length), options);
  return options.recipe === 'manifold'
    ? fitManifoldFeatures(field.wells, features, options, context)
    : features;
}

/**
 * Fits a model on all of a field's labels. Whatever is tuned is tuned on folds inside it.
 * `fitted` takes the features of an earlier model of the same rows, where only the learner differs.
 */
export async function fitModel(
  labelled: LabelledField,
  options: TrainOptions,
  whole: JobContext,
  fitted?: FeatureSet,
): Promise<Model> {
  const field = cleanRows(labelled, options);
  const { wells, scheme } = field;
  const { effort, favourRare } = options;
  const isRobust = options.recipe === 'robust';
  const classRows = rowsByClass(wells, scheme.classes.length);
  const featuresEnd = options.recipe === 'manifold' ? 0.3 : 0;
  const features = fitted ?? (await fitRecipe(field, options, stepOf(whole, 0, featuresEnd)));
  const context = stepOf(whole, featuresEnd, 1);
  const balanced = (power: number): number[] => balancingWeights(classRows).map((weight) => weight ** power);
  const classWeights = balanced(
    usesPaperWeights(options) ? 1 : favourRare ? 0.7 : isRobust ? FIT.balance : 0,
  );
  const simulated = options.simulateRare ? await simulatedWellsFor(field, options.seed, context) : [];
  const { data, parts } = await buildTrainingMatrix(
    [...wells, ...simulated],
    { features, options, classRows, classWeights },
    stepOf(context, 0, 0.15),
  );

  // Only rows of `parts` are ever held out, so simulated rows are learned from and never scored.
  const training = { data, parts: parts.slice(0, wells.length) };
  const { rows } = data.matrix;
  const learner = learners[options.learner];
  const settings = { ...learner.defaults(rows, effort === 'thorough'), ...options.tuning };
  const decision: Decision =
    isRobust || favourRare
      ? { classWeights, temperature: 1, gains: balanced(favourRare ? 1 : FIT.gain), leastRisk: !favourRare }
      : MOST_PROBABLE;
  const searchEnd = options.gridSearch ? 0.95 : 0.15;
  const search = { training, options, settings, scheme, decision };
  const searched = options.gridSearch ? await searchGrid(search, stepOf(context, 0.15, searchEnd)) : {};
  Object.assign(settings, searched);
  const trialCount = isRobust
    ? Math.min(
        INNER_FOLDS,
        Math.max(effort === 'thorough' ? FIT.least : 0, Math.floor(FIT.trials[effort] / rows)),
      )
    : 0;
  const trialsEnd = 1 - (1 - searchEnd) / (trialCount + 1);
  const trials = await runTrials(
    training,
    learner,
    settings,
    trialCount,
    stepOf(context, searchEnd, trialsEnd),
  );
  const stops = trials.flatMap(({ rounds }) => rounds ?? []);
  if (stops.length > 0 && !('rounds' in options.tuning)) {
    settings.rounds = Math.min(
      settings.rounds,
      Math.ceil((1.3 * stops.reduce((sum, stop) => sum + stop)) / stops.length) + 10,
    );
  }
  const { classifier } = await learner.fit(training.data, settings, stepOf(context, trialsEnd, 1));

  if (trials.length > 0) decision.temperature = fitTemperature(trials, scheme, decision);
  const keys = features.curves.map(({ key }) => key);
  const ofRock = keys.filter((key) => !HOLE_FAMILIES.includes(key));
  const mainCurves = rankCurves(keys).main.map((key) => features.curves[keys.indexOf(key)]);
  return {
    scheme,
    options: { ...options, tuning: { ...options.tuning, ...searched } },
    features,
    usableCurves: ofRock.length > 0 ? ofRock : keys,
    classifier,
    decision,
    // Hole flags look below a row, so a live model cannot tell good hole from bad.
    bounds: isRobust && !options.live ? fitBounds(wells, scheme) : [],
    crossplots: isRobust ? fitCrossplots(wells, mainCurves, scheme.classes.length) : [],
    trainedOn: wells.map(({ name, fingerprint }) => ({ name, fingerprint })),
    heldOut: null,
    credit: '',
  };
}
