import type { JobContext } from '../../base/pool.ts';
import type { Field } from '../../wells/field.ts';
import { translateLabels } from '../../wells/schemes.ts';
import type { Model } from '../model.ts';
import { predictWell } from '../predict.ts';
import { hasDrillingParameters, learnRates } from './learn-rates.ts';
import { type Limits, type Recommendation, recommend } from './recommend.ts';

export interface AdviceInput {
  /** Advice is given for this model's classes, and it names the rock in offset wells that have no labels. */
  model: Model;
  /** The offset wells. */
  field: Field;
  limits: Limits;
}

export interface DrillingAdvice {
  /** The names of the wells that have a rate of penetration and every control. */
  wells: string[];
  /** By class. Null where those wells drilled too little of it within the limits. */
  byRock: (Recommendation | null)[];
}

export async function adviseDrilling({ model, field, limits }: AdviceInput, context: JobContext): Promise<DrillingAdvice> {
  const wells = field.wells.filter(hasDrillingParameters);
  const offsets = wells.map((well) => ({
    well,
    rocks: well.labels && field.scheme ? translateLabels(well.labels, field.scheme, model.scheme) : predictWell(model, well).calls,
  }));
  const rates = await learnRates({ offsets, classes: model.scheme.classes.length }, context);
  return { wells: wells.map(({ name }) => name), byRock: rates.map((ofRock) => ofRock && recommend(ofRock, limits)) };
}
