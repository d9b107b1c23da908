import type { Scheme } from './scheme.ts';

/** What a model says of one well. Arrays are `sharedArray`s with one entry per row of the `PreparedWell`. */
export interface Prediction {
  wellId: string;
  /** The model's classes, which need not be the field's. */
  scheme: Scheme;
  /** Positions in `scheme.classes`, or `NO_CLASS` where there are no usable logs. */
  calls: Int16Array;
  /** [class][row]. NaN where there is no call. */
  probabilities: Float32Array;
  /** The called class's probability. */
  confidence: Float32Array;
  /** 0 where the logs are like the training data, rising to 1 where they are unlike any of it. */
  novelty: Float32Array;
  /** The model was trained on this well, so its score here flatters it. */
  trainedOn: boolean;
}
