// A model and its inputs, for use in XGBoost or a notebook.
import type { JobContext } from '../base/pool.ts';
import { Refusal } from '../base/refusal.ts';
import { featureName } from '../features/feature-set.ts';
import type { Chunk } from '../formats/write/byte-writer.ts';
import { csvChunks } from '../formats/write/csv.ts';
import { columnOf } from '../learn/matrix.ts';
import { storeFloats } from '../learn/stored-svm.ts';
import { xgboostJson } from '../learn/xgboost-json.ts';
import type { PreparedWell } from '../wells/field.ts';
import type { Model } from './model.ts';
import { featureMatrix } from './predict.ts';

/** A browser holds a download in memory until it is saved. */
const MOST_CELLS_IN_MEMORY = 40_000_000;

/** XGBoost allows no square or opening angle bracket in a name. */
function columnNames({ features }: Model): string[] {
  return features.specs.map((spec) => featureName(spec).replace(/[[\]<]/g, encodeURIComponent));
}

/** The trees and their calibration. Rock-physics bounds and the doubt added for unfamiliar logs are not trees. */
export function modelToXgboost({ model }: { model: Model }): string {
  const { classifier, decision, scheme } = model;
  if (classifier.kind === 'encoded-trees') {
    throw new Refusal(
      'XGBoost cannot hold the target statistics that this model takes from tops. Train it with the boosted learner, or on logs only.',
    );
  }
  if (classifier.kind !== 'trees' || classifier.link !== 'softmax') {
    throw new Refusal(
      `Only boosted trees can be written for XGBoost, and this model's learner is ${model.options.learner}.`,
    );
  }
  const base = classifier.base.map((score, label) => score - Math.log(decision.classWeights[label] ?? 1));
  const classes = JSON.stringify(scheme.classes.map(({ code, name }) => ({ code, name })));
  return xgboostJson({ ...classifier, base }, columnNames(model), 1 / decision.temperature, { classes });
}

export interface FeatureTableInput {
  model: Model;
  wells: PreparedWell[];
}

/** CSV of `WELL`, `DEPTH` in metres, then the model's columns in its own order. Missing values are empty. */
export function* featureTableChunks(
  { model, wells }: FeatureTableInput,
  { report }: JobContext,
): Generator<Chunk> {
  const names = columnNames(model);
  for (const [position, well] of wells.entries()) {
    report({ stage: 'Writing features', done: position / wells.length });
    const matrix = featureMatrix(model, well);
    const columns = names.map((name, column) => ({ name, values: storeFloats(columnOf(matrix, column)) }));
    yield* csvChunks([{ name: 'WELL', text: well.name }, { name: 'DEPTH', values: well.depth }, ...columns], {
      header: position === 0,
    });
  }
}

export function featureTable(input: FeatureTableInput, context: JobContext): Blob {
  const cells =
    input.wells.reduce((sum, { depth }) => sum + depth.length, 0) * input.model.features.specs.length;
  if (cells > MOST_CELLS_IN_MEMORY) {
    throw new Refusal(
      `The table would hold ${Math.round(cells / 1e6)} million values, and the page writes at most ${MOST_CELLS_IN_MEMORY / 1e6} million. Save one well at a time, or use the command "lithoscope features".`,
    );
  }
  return new Blob([...featureTableChunks(input, context)], { type: 'text/csv' });
}
