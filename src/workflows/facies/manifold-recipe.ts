import type { JobContext } from '../../base/pool.ts';
import type { FeatureSet, FeatureSpec } from '../../features/feature-set.ts';
import {
  isLongEnoughToMatch,
  type Manifold,
  matchKeyWell,
  withoutFills,
} from '../../features/manifold-features.ts';
import { fitNormalisation } from '../../wells/normalise.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import type { LabelledWell } from '../labelled-wells.ts';
import type { TrainOptions } from '../train-options.ts';
import { embeddableCurves, isDrilling, rowsWithAll } from './facies-curves.ts';
import { fitCurveClusters, fitElectrofacies } from './fit-electrofacies.ts';

export type ManifoldVariant = NonNullable<TrainOptions['manifold']>;

export const PAPER_VARIANT: ManifoldVariant = { method: 'umap', clusters: true };

/** Landmarks are saved in the model file, at about 70 bytes each. */
const MODEL_LANDMARKS = 8000;

/** The well with the most kinds of rock, and among those the most complete rows. */
function chooseKeyWell(wells: LabelledWell[], curves: string[]): LabelledWell {
  const ranked = wells.map((well) => ({
    well,
    rocks: new Set(well.labels).add(NO_CLASS).size,
    rows: rowsWithAll([well], curves),
  }));
  ranked.sort((a, b) => Math.sign(b.rows) - Math.sign(a.rows) || b.rocks - a.rocks || b.rows - a.rows);
  return ranked[0].well;
}

/** `base` with recipe `manifold`'s columns. The scaler, embedding and clusters see only the labelled rows. */
export async function fitManifoldFeatures(
  wells: LabelledWell[],
  base: FeatureSet,
  { manifold: variant = PAPER_VARIANT, seed }: TrainOptions,
  context: JobContext,
): Promise<FeatureSet> {
  const keys = base.curves.map(({ key }) => key);
  const curves = embeddableCurves(wells, keys);
  const keyWell = withoutFills(chooseKeyWell(wells, curves));
  const logs = curves.filter((key) => !isDrilling(key) && isLongEnoughToMatch(keyWell, key));
  const normalisation = wells.some((well) => well.measuredLogs)
    ? null
    : fitNormalisation(keyWell, logs, null);
  const sample = {
    wells: wells.map((well) => matchKeyWell(well, normalisation)),
    included: wells.map(({ labels }) => Uint8Array.from(labels, (label) => Number(label !== NO_CLASS))),
    curves,
    seed,
  };
  // The frames of a converging embedding are not what training's progress carries.
  const plain: JobContext = { ...context, report: ({ stage, done }) => context.report({ stage, done }) };
  const { method, clusters } = variant;
  const manifold: Manifold = { normalisation, electrofacies: null, curveClusters: null };
  if (method !== 'raw') {
    const input = { ...sample, method, k: 'auto', landmarks: MODEL_LANDMARKS } as const;
    manifold.electrofacies = (await fitElectrofacies(input, plain)).electrofacies;
  } else if (clusters) manifold.curveClusters = await fitCurveClusters(sample, plain);

  const numbered = (kind: string, count: number): FeatureSpec[] =>
    Array.from({ length: count }, (_, position) => ({ kind, part: position + 1 }));
  const specs = [
    ...keys.map((curve) => ({ kind: 'matched', curve })),
    ...numbered('embedding', method === 'raw' ? 0 : 2),
    ...numbered('cluster', clusters ? countClusters(manifold) : 0),
  ];
  return { ...base, specs, manifold };
}

function countClusters({ electrofacies, curveClusters }: Manifold): number {
  if (curveClusters) return curveClusters.centroids.length / curveClusters.curves.length;
  return (electrofacies?.centroids.length ?? 0) / 2;
}
