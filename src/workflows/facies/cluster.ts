import type { JobContext } from '../../base/pool.ts';
import { Refusal } from '../../base/refusal.ts';
import { markLacking, scaledRows } from '../../features/electrofacies.ts';
import { embedManyRows } from '../../manifold/embedding.ts';
import { axisOf, emptyPoints, sliceRows } from '../../manifold/points.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { type Normalisation, withNormalisation } from '../../wells/normalise.ts';
import {
  blankOutsideZones,
  type Facies,
  type FaciesShape,
  rowsInZones,
  unnamedFacies,
  type WellPlaces,
  type ZoneChoice,
} from './facies.ts';
import {
  type ElectrofaciesFit,
  type ElectrofaciesInput,
  fitElectrofacies,
  wellStarts,
} from './fit-electrofacies.ts';

export interface ClusterInput extends Omit<ElectrofaciesInput, 'included'> {
  zones: ZoneChoice | null;
  /** What the wells' logs have been given. */
  normalisation: Normalisation | null;
}

export interface FoundFacies extends Omit<ElectrofaciesFit, 'electrofacies'> {
  facies: Facies;
}

export function includedRows({
  wells,
  zones,
}: Pick<ClusterInput, 'wells' | 'zones'>): Uint8Array[] | undefined {
  if (!zones) return undefined;
  const included = wells.map((well) => rowsInZones(well, zones) ?? new Uint8Array(well.depth.length));
  if (!included.some((rows) => rows.includes(1)))
    throw new Refusal('None of the chosen wells has logs in the chosen zones.');
  return included;
}

/** Finds electrofacies. Progress carries the frames that `fitElectrofacies` describes. */
export async function findFacies(input: ClusterInput, context: JobContext): Promise<FoundFacies> {
  const { electrofacies, ...fit } = await fitElectrofacies(
    { ...input, included: includedRows(input) },
    context,
  );
  return {
    ...fit,
    facies: unnamedFacies({ electrofacies, zones: input.zones, normalisation: input.normalisation }),
  };
}

export interface PlaceInput extends Omit<FaciesShape, 'steps'> {
  wells: PreparedWell[];
}

/** Every row's place in the embedding, well by well. */
export async function placeWells(
  { electrofacies, normalisation, zones, wells }: PlaceInput,
  context: JobContext,
): Promise<WellPlaces[]> {
  const starts = wellStarts(wells);
  const points = emptyPoints(starts[wells.length], electrofacies.curves.length);
  wells.forEach((well, at) =>
    points.values.set(
      scaledRows(electrofacies, withNormalisation(well, normalisation)).values,
      starts[at] * points.dimensions,
    ),
  );
  const positions = await embedManyRows(electrofacies.embedding, points, context);
  return wells.map((well, at) => {
    const placed = sliceRows(positions, starts[at], starts[at + 1]);
    const lacksCurves = markLacking(sliceRows(points, starts[at], starts[at + 1]));
    return blankOutsideZones({ x: axisOf(placed, 0), y: axisOf(placed, 1), lacksCurves }, well, zones);
  });
}
