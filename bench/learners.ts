// Each learner against its native namesake, on one matrix of FORCE features, scored on wells that neither saw.
import { writeFileSync } from 'node:fs';
import { loadForce } from '../scripts/force-field.ts';
import { sharedArray } from '../src/base/shared-array.ts';
import { scoreWeighted } from '../src/evaluate/score-calls.ts';
import type { FeatureSet } from '../src/features/feature-set.ts';
import { learners, predictClasses } from '../src/learn/learners.ts';
import { decide, MOST_PROBABLE } from '../src/workflows/decision.ts';
import { fitFeatures } from '../src/workflows/fit-features.ts';
import { type LabelledWell, labelledField, rowsByClass } from '../src/workflows/labelled-wells.ts';
import { DEFAULT_TRAIN_OPTIONS, type Learner, LEARNERS } from '../src/workflows/train-options.ts';
import { withNodePool } from '../workers/node-pool.ts';
import { type BenchRow, benchFile, runPeer, speedRow, THREADS } from './harness.ts';
import { thinnedMatrix } from './thinned-matrix.ts';

/** Every so many rows are taken, which keeps the slowest peer within a minute. */
const STRIDE = 32;
const F1_MARGIN = 0.015;
const PEERS: Record<Learner, string> = {
  boosted: 'XGBoost',
  leafwise: 'LightGBM',
  symmetric: 'CatBoost',
  forest: 'scikit-learn',
  svm: 'scikit-learn',
};
const TIMED: Learner[] = ['symmetric', 'forest'];

function writtenMatrix(
  wells: LabelledWell[],
  features: FeatureSet,
  name: string,
): ReturnType<typeof thinnedMatrix> {
  const { matrix, labels } = thinnedMatrix(wells, features, STRIDE);
  writeFileSync(benchFile(`learners-${name}.f32`), matrix.values);
  writeFileSync(benchFile(`learners-${name}.i16`), labels);
  return { matrix, labels };
}

export function measure(): Promise<BenchRow[]> {
  return withNodePool(THREADS, async (pool) => {
    const context = { pool, report: () => {} };
    const { wells, scheme } = labelledField(await loadForce(context));
    const classes = scheme.classes.length;
    const training = wells.filter((_, at) => at % 3 > 0);
    const features = fitFeatures({ wells: training, scheme }, rowsByClass(training, classes), {
      ...DEFAULT_TRAIN_OPTIONS,
      logsOnly: true,
    });
    const train = writtenMatrix(training, features, 'train');
    const test = writtenMatrix(
      wells.filter((well) => !training.includes(well)),
      features,
      'test',
    );
    const { rows, columns } = train.matrix;
    const data = {
      ...train,
      classes,
      weights: sharedArray(Float32Array, rows).fill(1),
      categorical: [],
      sentinels: [],
      seed: 1,
    };
    const counts = new Float32Array(test.labels.length).fill(1);
    const f1Of = (calls: Int16Array): number =>
      scoreWeighted([{ labels: test.labels, calls, counts }], scheme).weightedF1;

    const results: BenchRow[] = [];
    for (const learner of LEARNERS) {
      const settings = learners[learner].defaults(rows, false);
      const start = performance.now();
      const { classifier } = await learners[learner].fit(data, settings, context);
      const seconds = (performance.now() - start) / 1000;
      const ours = f1Of(decide(predictClasses(classifier, test.matrix), scheme, MOST_PROBABLE));
      const peer = runPeer<{ seconds: number; calls: number[] }>('learners.py', {
        learner,
        settings,
        threads: THREADS,
        stem: benchFile('learners'),
      });
      const theirs = f1Of(Int16Array.from(peer.calls));
      results.push({
        work: `Learner \`${learner}\`: weighted F1 on unseen wells`,
        ours: ours.toFixed(3),
        peer: `${PEERS[learner]}, ${theirs.toFixed(3)}`,
        result: `${ours >= theirs ? '+' : ''}${(ours - theirs).toFixed(3)}`,
        target: `-${F1_MARGIN}`,
        met: ours >= theirs - F1_MARGIN,
      });
      const work = `Learner \`${learner}\`: bin and fit ${rows.toLocaleString('en')} rows of ${columns} features`;
      if (TIMED.includes(learner))
        results.push(speedRow(work, seconds, { name: PEERS[learner], seconds: peer.seconds }, 2));
    }
    return results;
  });
}
