import { Refusal } from '../base/refusal.ts';
import { sourcesOf } from '../features/build-features.ts';
import { type FeatureSpec, SOURCES } from '../features/feature-set.ts';
import { MISSING_SENTINEL } from '../features/paper-features.ts';
import { columnImportance, ensembleOf, type TreeClassifier, treeShap } from '../learn/tree-shap.ts';
import type { PreparedWell } from '../wells/field.ts';
import type { Model } from './model.ts';
import { featureMatrix } from './predict.ts';

/** The source of the features that count missing, outlying and padded readings over all curves. */
const DATA_QUALITY = 'data quality';

function creditedTo(spec: FeatureSpec): string[] {
  const sources = sourcesOf(spec);
  return sources.length > 0 ? sources : [DATA_QUALITY];
}

function treesOf({ classifier }: Model): TreeClassifier {
  if (classifier.kind === 'svm')
    throw new Refusal('Only tree models can be explained, and this one is a support vector machine.');
  return classifier;
}

export interface ExplainInput {
  model: Model;
  well: PreparedWell;
  row: number;
  /** The class to explain, as a position in the model's scheme. */
  label: number;
}

export interface Contribution {
  /** A curve's key, or in lower case one of `SOURCES` or data quality. */
  source: string;
  /** The curve's reading at this row; null where it has none, and for other sources. */
  reading: number | null;
  /** From the features that have a value, and from those that are missing. */
  ofValues: number;
  ofAbsence: number;
}

export interface Explanation {
  /** What contributions are measured in. They sum to the class's score less its mean over the training rows. */
  unit: 'log-odds' | 'probability';
  /** Largest first. */
  contributions: Contribution[];
}

/**
 * Why the trees score a class as they do at one row: TreeSHAP, summed by curve. A feature of several curves is
 * shared equally among those that have a reading or, where it is missing, among those that have none.
 */
export function explainRow({ model, well, row, label }: ExplainInput): Explanation {
  const classifier = treesOf(model);
  const { values } = featureMatrix(model, well, Int32Array.of(row));
  const readingOf = (source: string): number | null => {
    const reading = well.logs[source]?.[row];
    return Number.isFinite(reading) ? reading : null;
  };
  const hasContext: Record<string, boolean> = {
    [SOURCES.depth]: true,
    [SOURCES.location]: well.location !== null,
    [SOURCES.tops]: Object.keys(well.zones).length > 0,
  };
  const isPresent = (source: string): boolean => hasContext[source] ?? readingOf(source) !== null;

  const bySource = new Map<string, Contribution>();
  treeShap(classifier, values, label).forEach((amount, column) => {
    const sources = creditedTo(model.features.specs[column]);
    // With all its curves present, a feature is missing for a reason of its own, such as no offset well.
    const isMissing =
      values[column] === MISSING_SENTINEL || (Number.isNaN(values[column]) && !sources.every(isPresent));
    const alike = sources.filter((source) => isPresent(source) !== isMissing);
    const credited = alike.length > 0 ? alike : sources;
    for (const source of credited) {
      const sum = bySource.get(source) ?? { source, reading: readingOf(source), ofValues: 0, ofAbsence: 0 };
      sum[isMissing ? 'ofAbsence' : 'ofValues'] += amount / credited.length;
      bySource.set(source, sum);
    }
  });
  const size = ({ ofValues, ofAbsence }: Contribution): number => Math.abs(ofValues) + Math.abs(ofAbsence);
  return {
    unit: ensembleOf(classifier).link === 'softmax' ? 'log-odds' : 'probability',
    contributions: [...bySource.values()]
      .filter((each) => size(each) > 0)
      .sort((one, other) => size(other) - size(one)),
  };
}

/** Each curve's share of the trees' total gain, largest first. */
export function curveImportance({ model }: { model: Model }): { source: string; share: number }[] {
  const { specs } = model.features;
  const shares = new Map<string, number>();
  columnImportance(treesOf(model), specs.length).forEach((share, column) => {
    const sources = creditedTo(specs[column]);
    for (const source of sources) shares.set(source, (shares.get(source) ?? 0) + share / sources.length);
  });
  return [...shares]
    .map(([source, share]) => ({ source, share }))
    .sort((one, other) => other.share - one.share);
}
