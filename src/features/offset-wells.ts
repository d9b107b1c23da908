import { medianStep } from '../wells/depth-runs.ts';
import type { PreparedWell } from '../wells/field.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import type { OffsetWell, OffsetZone } from './feature-set.ts';
import { positionIn, type ZoneRange, zoneRanges } from './zone-ranges.ts';

/** Each zone is summarised in this many slices from top to base. */
export const SLICES = 6;

/** The curves whose response to each class is kept. All are linear. */
export const OFFSET_CURVES = ['GR', 'RHOB', 'NPHI', 'DTC'];

/** Four digits are more than a summary can claim, and keep the model file small. */
function rounded(value: number): number | null {
  return Number.isFinite(value) ? Number(value.toPrecision(4)) : null;
}

function responsesIn(
  well: PreparedWell,
  labels: Int16Array,
  zone: ZoneRange,
  classes: number,
): OffsetZone['responses'] {
  const responses = Array.from({ length: classes }, (_, label): (number | null)[] => [label]);
  for (const curve of OFFSET_CURVES) {
    const values = well.logs[curve] ?? [];
    const sums = new Float64Array(3 * classes);
    for (let row = zone.from; row < Math.min(zone.to, values.length); row++) {
      if (labels[row] === NO_CLASS || Number.isNaN(values[row])) continue;
      sums[3 * labels[row]]++;
      sums[3 * labels[row] + 1] += values[row];
      sums[3 * labels[row] + 2] += values[row] ** 2;
    }
    responses.forEach((response, label) => {
      const mean = sums[3 * label + 1] / sums[3 * label];
      const variance = sums[3 * label + 2] / sums[3 * label] - mean * mean;
      response.push(rounded(mean), rounded(Math.sqrt(Math.max(0, variance))));
    });
  }
  return responses.filter((response) => response.slice(1).some((value) => value !== null));
}

/** What a labelled well holds in each of its zones, for other wells' features. */
export function summariseOffsetWell(
  well: PreparedWell,
  labels: Int16Array,
  levels: string[],
  classes: number,
): OffsetWell {
  const { depth, fingerprint, location } = well;
  const step = medianStep(depth) || 1;
  const zones: OffsetZone[] = [];
  for (const level of levels) {
    for (const zone of zoneRanges(well, level)) {
      const counts = new Int32Array(SLICES * classes);
      for (let row = zone.from; row < zone.to; row++) {
        const slice = Math.min(SLICES - 1, Math.floor(SLICES * positionIn(zone, depth[row])));
        if (labels[row] !== NO_CLASS) counts[slice * classes + labels[row]]++;
      }
      const metres: number[] = [];
      counts.forEach((count, at) => {
        if (count > 0)
          metres.push(Math.floor(at / classes), at % classes, Number((count * step).toPrecision(3)));
      });
      if (metres.length === 0) continue;
      zones.push({ level, zone: zone.name, metres, responses: responsesIn(well, labels, zone, classes) });
    }
  }
  return { fingerprint, location, zones };
}
