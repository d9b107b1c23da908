import { isSameWell } from '../wells/fingerprint.ts';
import { comparableLocation, zoneLookup } from './context-features.ts';
import type { OffsetZone } from './feature-set.ts';
import { OFFSET_CURVES, SLICES } from './offset-wells.ts';
import type { WellFrame } from './well-frame.ts';

/** The distance assumed where either well has no location. */
const UNKNOWN_KM = 100;
/** A zone counts for half where an offset well has this many labelled metres of it. */
const HALF_WEIGHT_METRES = 10;
/** A slice that few wells logged leans on the zone as a whole, which has this share of a slice's weight. */
const WHOLE_ZONE_WEIGHT = 0.1;

/** One zone as the other training wells have it, weighted by nearness. */
export interface PooledZone {
  /** [slice][class]: shares of each slice. */
  profile: Float64Array;
  /** [class][curve]: the mean and variance of its readings; NaN where there are none. */
  means: Float64Array;
  variances: Float64Array;
}

interface Neighbour {
  zone: OffsetZone;
  weight: number;
}

function pool(neighbours: Neighbour[], classes: number): PooledZone {
  const curves = OFFSET_CURVES.length;
  const profile = new Float64Array(SLICES * classes);
  const whole = new Float64Array(classes);
  const ofClass = new Float64Array(classes);
  const [weights, sums, squares] = [0, 1, 2].map(() => new Float64Array(classes * curves));
  for (const { zone, weight } of neighbours) {
    const { metres, responses } = zone;
    let total = 0;
    for (let at = 0; at < metres.length; at += 3) total += metres[at + 2];
    ofClass.fill(0);
    for (let at = 0; at < metres.length; at += 3) {
      const amount = (weight * metres[at + 2]) / (total + HALF_WEIGHT_METRES);
      profile[metres[at] * classes + metres[at + 1]] += amount;
      whole[metres[at + 1]] += amount;
      ofClass[metres[at + 1]] += amount;
    }
    for (const response of responses) {
      const label = response[0] ?? 0;
      for (let curve = 0, at = label * curves; curve < curves; curve++, at++) {
        const mean = response[1 + 2 * curve];
        if (mean === null) continue;
        weights[at] += ofClass[label];
        sums[at] += ofClass[label] * mean;
        squares[at] += ofClass[label] * (mean ** 2 + (response[2 + 2 * curve] ?? 0) ** 2);
      }
    }
  }
  for (let slice = 0; slice < SLICES; slice++) {
    const shares = profile.subarray(slice * classes, (slice + 1) * classes);
    let total = 0;
    for (let label = 0; label < classes; label++)
      total += shares[label] += (WHOLE_ZONE_WEIGHT * whole[label]) / SLICES;
    for (let label = 0; label < classes; label++) shares[label] /= total;
  }
  const means = sums.map((sum, at) => sum / weights[at]);
  return { profile, means, variances: squares.map((square, at) => square / weights[at] - means[at] ** 2) };
}

/**
 * For each of the well's zones at a level, what other wells hold there; null where none has the zone.
 * Weights fall as 1 / (km + nearKm)^2, so that the nearest well does not decide alone. The well itself, under any name, is never among them.
 */
export function pooledZones(frame: WellFrame, level: string, nearKm: number): (PooledZone | null)[] {
  return frame.once(`offsets ${level} ${nearKm}`, () => {
    const here = comparableLocation(frame);
    const { zones } = zoneLookup(frame, level);
    const byName = new Map(zones.map(({ name }) => [name, [] as Neighbour[]]));
    const others = frame.once('other wells', () =>
      frame.set.offsetWells.filter(({ fingerprint }) => !isSameWell(fingerprint, frame.well.fingerprint)),
    );
    for (const { location, zones: theirs } of others) {
      const comparable = here && location?.system === here.system;
      const km = comparable ? Math.hypot(location.x - here.x, location.y - here.y) / 1000 : UNKNOWN_KM;
      const weight = (km + nearKm) ** -2;
      for (const zone of theirs) if (zone.level === level) byName.get(zone.zone)?.push({ zone, weight });
    }
    const pooled = new Map<string, PooledZone>();
    for (const [name, found] of byName)
      if (found.length > 0) pooled.set(name, pool(found, frame.set.classes));
    return zones.map(({ name }) => pooled.get(name) ?? null);
  });
}
