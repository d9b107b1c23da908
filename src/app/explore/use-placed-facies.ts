import { useEffect, useEffectEvent, useMemo } from 'react';
import { create } from 'zustand';
import type { Embedding } from '../../manifold/embedding.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { FaciesDescription } from '../../workflows/facies/describe-facies.ts';
import type { PlacedWells } from '../../workflows/facies/edit-facies.ts';
import type { Facies, WellPlaces } from '../../workflows/facies/facies.ts';
import { useComputed } from '../jobs/use-computed.ts';
import { type Job, useJob } from '../jobs/use-job.ts';
import { useFieldState } from '../stores/field.ts';
import { useFacies } from './facies-store.ts';

/** Rows' places in the latest embedding, by the stamp of their well's inputs. They outlast a visit elsewhere. */
const usePlaces = create<{ embedding: Embedding | null; byStamp: Map<string | undefined, WellPlaces> }>(
  () => ({
    embedding: null,
    byStamp: new Map(),
  }),
);

export interface PlacedFacies {
  facies: Facies | null;
  /** Null until every well is placed. */
  placed: PlacedWells | null;
  /** Null until it is worked out for the present clusters. */
  description: FaciesDescription | null;
  placing: Job<'placeWells'>;
  /** Starts placing again, after it was cancelled. */
  placeAgain: () => void;
}

/** The project's electrofacies on some wells. `classes` counts those of the field's scheme. */
export function usePlacedFacies(wells: PreparedWell[], classes: number): PlacedFacies {
  const facies = useFacies();
  const shape = facies?.shape;
  const wellStamps = useFieldState((state) => state.wellStamps);
  const cache = usePlaces();
  const placing = useJob('placeWells', 'Placing rows');
  const { run } = placing;

  const embedding = shape?.electrofacies.embedding;
  // Places depend on the embedding alone: other clusters in it must not start the job again.
  const place = useEffectEvent(
    (missing: PreparedWell[], signal: AbortSignal) => shape && run({ ...shape, wells: missing }, { signal }),
  );

  useEffect(() => {
    if (!embedding) return undefined;
    const stampOf = ({ id }: PreparedWell): string | undefined => wellStamps.get(id)?.inputs;
    const current = new Set([...wellStamps.values()].map(({ inputs }) => inputs));
    const known = new Map(
      cache.embedding === embedding ? [...cache.byStamp].filter(([stamp]) => current.has(stamp ?? '')) : [],
    );
    const missing = wells.filter((well) => !known.has(stampOf(well)));
    if (missing.length === 0) return undefined;
    const controller = new AbortController();
    void place(missing, controller.signal)?.then((places) => {
      places?.forEach((ofWell, at) => known.set(stampOf(missing[at]), ofWell));
      if (places) usePlaces.setState({ embedding, byStamp: known });
    });
    return () => controller.abort();
  }, [embedding, wells, wellStamps, cache]);

  const places = useMemo(() => {
    const found = wells.flatMap(({ id }) => cache.byStamp.get(wellStamps.get(id)?.inputs) ?? []);
    return cache.embedding === embedding && found.length === wells.length ? found : null;
  }, [embedding, wells, wellStamps, cache]);
  const placed = useMemo(() => (shape && places ? { shape, wells, places } : null), [shape, wells, places]);
  const input = useMemo(() => placed && { ...placed, classes }, [placed, classes]);
  return {
    facies,
    placed,
    description: useComputed('describeFacies', input).value,
    placing,
    placeAgain: () => usePlaces.setState({ ...cache }),
  };
}
