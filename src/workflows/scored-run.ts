import type { JobContext } from '../base/pool.ts';
import type { Prediction } from '../wells/prediction.ts';
import { type ValidateInput, type Validation, validate } from './validate.ts';

/** A validation without its probabilities, which are most of its size, so that several can be kept. */
export interface ScoredRun extends Omit<Validation, 'predictions'> {
  title: string;
  predictions: Pick<Prediction, 'wellId' | 'scheme' | 'calls'>[];
}

export function toScoredRun(title: string, validation: Validation): ScoredRun {
  const predictions = validation.predictions.map(({ wellId, scheme, calls }) => ({ wellId, scheme, calls }));
  return { ...validation, title, predictions };
}

export async function scoreRun(
  input: ValidateInput & { title: string },
  context: JobContext,
): Promise<ScoredRun> {
  return toScoredRun(input.title, await validate(input, context));
}
