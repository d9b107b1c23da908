import * as v from 'valibot';
import { sharedCopy } from '../base/shared-array.ts';
import { type Moments, moments } from '../base/statistics.ts';
import { familyOf, isLogarithmic } from './families.ts';
import type { PreparedWell } from './field.ts';
import { rowsBetween } from './zones.ts';

/** The key well's statistics: all that is needed to normalise another well the same way. */
export const normalisationSchema = v.object({
  keyWell: v.string(),
  level: v.nullable(v.string()),
  /** Of the logarithm, for resistivity. `zone` is null where whole wells are matched. */
  targets: v.array(
    v.object({ curve: v.string(), zone: v.nullable(v.string()), mean: v.number(), deviation: v.number() }),
  ),
});

export type Normalisation = v.InferOutput<typeof normalisationSchema>;

/** Fewer readings give no trustworthy mean and deviation, and are left as they are. */
const LEAST_ROWS = 30;

/** Views of a column over each stretch of the zone, or over the whole well. */
export function stretches(
  well: PreparedWell,
  values: Float32Array,
  level: string | null,
  zone: string | null,
): Float32Array[] {
  if (level === null) return [values];
  const zones = (well.zones[level] ?? []).filter(({ name }) => name === zone);
  return zones.map(({ top, base }) => values.subarray(...rowsBetween(well.depth, top, base)));
}

function statistics(curve: string, parts: Float32Array[]): Moments | null {
  const found = moments(...(isLogarithmic(curve) ? parts.map((part) => part.map(Math.log)) : parts));
  return found.count >= LEAST_ROWS && found.deviation > 0 ? found : null;
}

export function fitNormalisation(
  keyWell: PreparedWell,
  curves: readonly string[],
  level: string | null,
): Normalisation {
  const { logs } = withNormalisation(keyWell, null);
  const zones = level === null ? [null] : [...new Set(keyWell.zones[level]?.map(({ name }) => name))];
  const targets = curves
    .filter((curve) => Object.hasOwn(logs, curve))
    .flatMap((curve) =>
      zones.flatMap((zone) => {
        const found = statistics(curve, stretches(keyWell, logs[curve], level, zone));
        return found ? [{ curve, zone, mean: found.mean, deviation: found.deviation }] : [];
      }),
    );
  return { keyWell: keyWell.name, level, targets };
}

/**
 * The well with this normalisation in place of any that it had; null gives back the logs as measured.
 * Each curve takes the key well's mean and deviation, zone by zone: (value - mean) / deviation x key's + key's.
 */
export function withNormalisation(well: PreparedWell, normalisation: Normalisation | null): PreparedWell {
  const { measuredLogs, ...plain } = well;
  const measured = { ...well.logs, ...measuredLogs };
  if (!normalisation) return measuredLogs ? { ...plain, logs: measured } : well;
  const changed: Record<string, Float32Array> = {};
  for (const { curve, zone, mean, deviation } of normalisation.targets) {
    if (!Object.hasOwn(measured, curve)) continue;
    const own = statistics(curve, stretches(well, measured[curve], normalisation.level, zone));
    if (!own) continue;
    changed[curve] ??= sharedCopy(Float32Array, measured[curve]);
    const logarithmic = isLogarithmic(curve);
    const [low, high] = familyOf(curve)?.possible ?? [-Infinity, Infinity];
    for (const part of stretches(well, changed[curve], normalisation.level, zone)) {
      for (let row = 0; row < part.length; row++) {
        const value =
          (((logarithmic ? Math.log(part[row]) : part[row]) - own.mean) / own.deviation) * deviation + mean;
        part[row] = Math.min(high, Math.max(low, logarithmic ? Math.exp(value) : value));
      }
    }
  }
  const before = Object.fromEntries(Object.keys(changed).map((curve) => [curve, measured[curve]]));
  return { ...plain, logs: { ...measured, ...changed }, measuredLogs: before };
}
