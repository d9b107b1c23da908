import { type JobContext, stepOf } from '../../base/pool.ts';
import { Refusal } from '../../base/refusal.ts';
import { sharedArray } from '../../base/shared-array.ts';
import { median } from '../../base/statistics.ts';
import { binMatrix } from '../../learn/binning.ts';
import { boost, type BoostSettings } from '../../learn/boost.ts';
import type { Ensemble } from '../../learn/ensemble.ts';
import { type Classifier, predictClasses } from '../../learn/learners.ts';
import type { Matrix } from '../../learn/matrix.ts';
import { rawScores } from '../../learn/predict-trees.ts';
import { appendStatistics, type EncodedEnsemble } from '../../learn/target-statistics.ts';
import { type Decision, MOST_PROBABLE } from '../decision.ts';
import { type LabelledField, rowsByClass } from '../labelled-wells.ts';
import type { Model } from '../model.ts';
import { buildTrainingMatrix } from '../training-matrix.ts';

export const K = { trust: 1, newShare: 0.02, rounds: 40, learningRate: 0.1, maxDepth: 3, l2: 30, minHessian: 5, columnShare: 0.3, maxStep: 2 };

type Boosted = Ensemble | EncodedEnsemble;

export function isBoosted(classifier: Classifier): classifier is Boosted {
  return classifier.kind === 'encoded-trees' || (classifier.kind === 'trees' && classifier.link === 'softmax');
}

/** The same trees with the calibration folded into their scores, which are then scaled by `trust`. */
function recalibrated(ensemble: Ensemble, { classWeights, temperature }: Decision, trust: number): Ensemble {
  const scale = trust / temperature;
  return {
    ...ensemble,
    base: ensemble.base.map((score, label) => scale * (score - Math.log(classWeights[label] ?? 1))),
    trees: scale === 1 ? ensemble.trees : ensemble.trees.map((tree) => ({ ...tree, value: tree.value.map((value) => scale * value) })),
  };
}

/** Gives each new class a small share of the probability in a typical local row. */
function withClasses(ensemble: Ensemble, classes: number, matrix: Matrix): Ensemble {
  const scores = rawScores(ensemble, matrix);
  const highest = scores.slice(0, matrix.rows);
  scores.forEach((score, at) => (highest[at % matrix.rows] = Math.max(highest[at % matrix.rows], score)));
  const start = median(highest) + Math.log(K.newShare);
  return { ...ensemble, base: Array.from({ length: classes }, (_, label) => ensemble.base[label] ?? start) };
}

export async function fineTune(model: Model, local: LabelledField, context: JobContext): Promise<Model> {
  const { classifier, features, options } = model;
  if (!isBoosted(classifier) || classifier.kind !== 'trees') throw new Refusal('x');
  const classes = local.scheme.classes.length;
  const classRows = rowsByClass(local.wells, classes);
  const { data } = await buildTrainingMatrix(
    local.wells,
    { features, options: { ...options, effort: 'quick', paperWeights: false }, classRows, classWeights: classRows.map(() => 1) },
    stepOf(context, 0, 0.2),
  );
  const start = withClasses(recalibrated(classifier, model.decision, K.trust), classes, data.matrix);
  const settings: BoostSettings = { ...K, patience: Infinity, maxLeaves: Infinity, minGain: 0, sampleRows: 3000 };
  const binned = await binMatrix(data.matrix, { sentinels: data.sentinels }, context.pool);
  const { ensemble } = await boost({ ...data, binned, startFrom: predictClasses(start, data.matrix) }, settings, stepOf(context, 0.2, 1));
  return { ...model, scheme: local.scheme, classifier: { ...start, trees: [...start.trees, ...ensemble.trees] }, decision: MOST_PROBABLE, bounds: [] };
}
