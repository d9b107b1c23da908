import { useMemo } from 'react';
import type { ClassColumn } from '../../plots/tracks/log-plot.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { entryOf } from '../../wells/field-settings.ts';
import { activeModelIdOf } from '../stores/models.ts';
import { useProject } from '../stores/project.ts';
import { trainingRecords, useIsStale } from './training.ts';

/**
 * The calls that a training well got while it was held out. The model's own calls there are all but its
 * labels, so these are where the errors in the confusion matrix can be seen.
 */
export function useHeldOutColumn({ id }: PreparedWell): ClassColumn | null {
  const record = entryOf(trainingRecords.useValue(), useProject(activeModelIdOf));
  const called = useIsStale(record) ? undefined : record?.calls.find(({ wellId }) => wellId === id);
  return useMemo(
    () =>
      called
        ? { id: 'held-out', title: 'Held out', scheme: called.scheme, values: called.calls, mismatch: true }
        : null,
    [called],
  );
}
