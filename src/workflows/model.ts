import type { Scores } from '../evaluate/scores.ts';
import type { FeatureSet } from '../features/feature-set.ts';
import type { Crossplots } from '../features/novelty.ts';
import type { Classifier } from '../learn/learners.ts';
import type { Scheme } from '../wells/scheme.ts';
import type { Decision } from './decision.ts';
import type { RockBound } from './rock-bounds.ts';
import type { TrainOptions } from './train-options.ts';

/** Scores on rows that nothing in the scored models was fitted, tuned or calibrated on. */
export interface HeldOutScores {
  /** `blocks` of depth stand in for wells where only one well is labelled. */
  kind: 'wells' | 'blocks' | 'random';
  scores: Scores;
  wells: { name: string; rows: number; weightedF1: number }[];
}

/** All that prediction needs. Plain data, so that it crosses threads and is stored as it is. */
export interface Model {
  scheme: Scheme;
  options: TrainOptions;
  features: FeatureSet;
  /** A row gets a call only where one of these curves has a reading. */
  usableCurves: string[];
  classifier: Classifier;
  decision: Decision;
  bounds: RockBound[];
  crossplots: Crossplots;
  /** `intervals`, in metres, where only those were labelled for fine-tuning. */
  trainedOn: { name: string; fingerprint: string; intervals?: { top: number; base: number }[] }[];
  heldOut: HeldOutScores | null;
  /** Where the training data came from, and its licence; empty for a user's own. */
  credit: string;
}
