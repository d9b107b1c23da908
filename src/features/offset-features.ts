// What nearby training wells hold in the same zone.
import { comparableLocation, zoneLookup } from './context-features.ts';
import type { FeatureKind } from './feature-kind.ts';
import { type FeatureSpec, SOURCES } from './feature-set.ts';
import { type PooledZone, pooledZones } from './offset-pool.ts';
import { OFFSET_CURVES, SLICES } from './offset-wells.ts';
import type { WellFrame } from './well-frame.ts';
import { DEPTH_LEVEL, positionIn } from './zone-ranges.ts';

/** Joins levels, coarsest first, in a feature's `level`. Each row uses the finest that other wells have. */
export const LEVEL_SEPARATOR = '>';

/** A feature's `size`, in km, where it has none. */
const NEAR_KM = 5;

function offsetsOfRows(
  frame: WellFrame,
  levels: string,
  nearKm: number,
): { pooled: (PooledZone | null)[]; slices: Float32Array } {
  return frame.once(`offset rows ${levels} ${nearKm}`, () => {
    const { rows, well } = frame;
    const pooled = Array<PooledZone | null>(rows.length).fill(null);
    const slices = new Float32Array(rows.length);
    for (const level of levels.split(LEVEL_SEPARATOR)) {
      const { zones, zoneAt } = zoneLookup(frame, level);
      const ofZones = pooledZones(frame, level, nearKm);
      for (let at = 0; at < rows.length; at++) {
        const zone = zoneAt[rows[at]];
        if (zone < 0 || !ofZones[zone]) continue;
        pooled[at] = ofZones[zone];
        const slice = SLICES * positionIn(zones[zone], well.depth[rows[at]]) - 0.5;
        slices[at] = Math.max(0, Math.min(SLICES - 1.001, slice));
      }
    }
    return { pooled, slices };
  });
}

/** [class][row]: class shares at each row's position in its zone. */
function profileShares(frame: WellFrame, levels: string, nearKm: number): Float32Array {
  return frame.once(`offset shares ${levels} ${nearKm}`, () => {
    const { pooled, slices } = offsetsOfRows(frame, levels, nearKm);
    const { classes } = frame.set;
    const shares = new Float32Array(classes * pooled.length).fill(NaN);
    pooled.forEach((zone, at) => {
      if (!zone) return;
      const upper = Math.floor(slices[at]);
      const lowerShare = slices[at] - upper;
      for (let label = 0, cell = upper * classes; label < classes; label++, cell++) {
        const share = zone.profile[cell];
        shares[label * pooled.length + at] = share + lowerShare * (zone.profile[cell + classes] - share);
      }
    });
    return shares;
  });
}

/** Added to every class's deviation, as a share of the curve's: tools differ from well to well. */
const CALIBRATION_SPREAD = 0.2;

/** [class][row]: the shares above, updated by how like each class's nearby readings the row's are. */
function matchShares(frame: WellFrame, levels: string, nearKm: number): Float32Array {
  return frame.once(`offset matches ${levels} ${nearKm}`, () => {
    const { rows, set } = frame;
    const { pooled } = offsetsOfRows(frame, levels, nearKm);
    const matches = profileShares(frame, levels, nearKm).slice();
    const curves = OFFSET_CURVES.flatMap((key, curve) => {
      const statistics = set.curves.find((known) => known.key === key);
      const values = frame.series(key);
      if (!statistics || !values) return [];
      const readings = new Float32Array(rows.length).map((_, at) => values[rows[at]]);
      frame.blankHidden(readings, [key]);
      return [{ curve, readings, mean: statistics.mean, variance: statistics.deviation ** 2 || 1 }];
    });
    pooled.forEach((zone, at) => {
      if (!zone) return;
      let total = 0;
      for (let label = 0, cell = at; label < set.classes; label++, cell += rows.length) {
        if (matches[cell] === 0) continue;
        let unlikeness = 1;
        for (const { curve, readings, mean, variance } of curves) {
          if (Number.isNaN(readings[at])) continue;
          const known = label * OFFSET_CURVES.length + curve;
          const logged = !Number.isNaN(zone.means[known]);
          const spread = logged ? zone.variances[known] + CALIBRATION_SPREAD ** 2 * variance : variance;
          const miss = readings[at] - (logged ? zone.means[known] : mean);
          // The inverse square of Student's t with five degrees of freedom: one wild reading rules nothing out.
          const tail = 1 + (miss * miss) / (5 * spread);
          const cubed = tail * tail * tail;
          unlikeness *= (cubed * cubed * spread) / variance;
        }
        // The square root of the likelihood, since the curves are far from independent.
        matches[cell] /= Math.sqrt(Math.sqrt(unlikeness));
        total += matches[cell];
      }
      for (let cell = at; cell < matches.length; cell += rows.length) matches[cell] /= total;
    });
    return matches;
  });
}

function sourcesOf({ level }: FeatureSpec): string[] {
  return level === DEPTH_LEVEL ? [SOURCES.location, SOURCES.depth] : [SOURCES.tops];
}

/** Slabs of depth say little unless the well can be placed among the others. */
function isUsable(frame: WellFrame, level: string): boolean {
  return level !== DEPTH_LEVEL || comparableLocation(frame) !== null;
}

function shareKind(sharesOf: typeof profileShares): FeatureKind {
  return {
    sources: sourcesOf,
    fill(column, frame, { level = '', part = 0, size = NEAR_KM }) {
      if (!isUsable(frame, level)) return;
      column.set(sharesOf(frame, level, size).subarray(part * column.length, (part + 1) * column.length));
    },
  };
}

export const OFFSET_KINDS: Record<string, FeatureKind> = {
  'offset-share': shareKind(profileShares),
  'offset-match': shareKind(matchShares),
  /** A reading less that of class `part` in the same zone nearby. */
  'offset-departure': {
    sources: (spec) => [...sourcesOf(spec), spec.curve ?? ''],
    fill(column, frame, { level = '', curve = '', part = 0, size = NEAR_KM }) {
      const values = frame.series(curve);
      if (!values || !isUsable(frame, level)) return;
      const known = part * OFFSET_CURVES.length + OFFSET_CURVES.indexOf(curve);
      offsetsOfRows(frame, level, size).pooled.forEach((zone, at) => {
        if (zone) column[at] = values[frame.rows[at]] - zone.means[known];
      });
    },
  },
};
