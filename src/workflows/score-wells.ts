import { scoreCalls } from '../evaluate/score-calls.ts';
import type { Scores } from '../evaluate/scores.ts';
import type { PreparedWell } from '../wells/field.ts';
import type { Prediction } from '../wells/prediction.ts';
import type { Scheme } from '../wells/scheme.ts';
import { translateLabels } from '../wells/schemes.ts';

export interface CalledWell
  extends Pick<Prediction, 'wellId' | 'scheme' | 'calls' | 'trainedOn'>,
    Pick<PreparedWell, 'depth'> {
  labels: Int16Array;
}

export interface WellsScores {
  /** In the order of the input. */
  wells: Scores[];
  /** Pooled over the wells that the model was not trained on; null where there are none. */
  unseen: Scores | null;
}

/** Scores any model's calls against labels in `scheme`. A call of a class that the labels lack is wrong. */
export function scoreWells({ wells, scheme }: { wells: CalledWell[]; scheme: Scheme }): WellsScores {
  const parts = wells.map((well) => ({ ...well, calls: translateLabels(well.calls, well.scheme, scheme) }));
  const unseen = parts.filter(({ trainedOn }) => !trainedOn);
  return {
    wells: parts.map((part) => scoreCalls([part], scheme)),
    unseen: unseen.length > 0 ? scoreCalls(unseen, scheme) : null,
  };
}
