import { scoreCalls } from '../evaluate/score-calls.ts';
import type { Scores } from '../evaluate/scores.ts';
import type { Prediction } from '../wells/prediction.ts';
import type { Scheme } from '../wells/scheme.ts';
import { translateLabels, withClassesOf } from '../wells/schemes.ts';

export interface WellScoreInput {
  depth: Float64Array;
  labels: Int16Array;
  /** The classes of `labels`. */
  scheme: Scheme;
  prediction: Pick<Prediction, 'scheme' | 'calls'>;
}

/** Scores any model's calls against a well's labels. A class that only the model has gets a column of its own. */
export function scoreWell({ depth, labels, scheme, prediction }: WellScoreInput): {
  scores: Scores;
  scheme: Scheme;
} {
  const both = withClassesOf(scheme, prediction.scheme);
  const calls = translateLabels(prediction.calls, prediction.scheme, both);
  return { scores: scoreCalls([{ labels, calls, depth }], both), scheme: both };
}
