import { quietContext } from '../../base/pool.ts';
import { simulatedField } from '../simulated-field.ts';
import { trainModel } from '../train.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../train-options.ts';

const field = await simulatedField({ wells: 3, metres: 200, step: 0.25, missingRuns: false });

export const { scheme } = field;

/** A simulated well that the model has not seen. */
export const newWell = field.wells[2];

export const liveModel = await trainModel(
  {
    field: { scheme, wells: field.wells.slice(0, 2) },
    options: {
      ...DEFAULT_TRAIN_OPTIONS,
      live: true,
      logsOnly: true,
      effort: 'quick',
      tuning: { rounds: 12 },
    },
  },
  quietContext,
);
