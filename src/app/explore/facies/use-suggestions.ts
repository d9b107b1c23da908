import { useMemo } from 'react';
import type { RockName } from '../../../workflows/facies/name-facies.ts';
import { type Computed, useComputed } from '../../jobs/use-computed.ts';
import { DEFAULT_MODEL_ID, useModel } from '../../stores/models.ts';
import type { Exploration } from '../exploration.ts';

/** The rock that the bundled model sees in each cluster. */
export function useSuggestions({ wells, description }: Exploration): Computed<(RockName | null)[]> {
  const model = useModel(DEFAULT_MODEL_ID)?.model;
  const input = useMemo(
    () => (model && description ? { model, wells, ...description } : null),
    [model, wells, description],
  );
  return useComputed('suggestRocks', input);
}
