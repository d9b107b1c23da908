import { quantile, sortedPresent } from '../base/statistics.ts';
import { isLogarithmic } from '../wells/families.ts';
import type { PreparedWell } from '../wells/field.ts';
import { stretches, withNormalisation } from '../wells/normalise.ts';

export interface HistogramInput {
  wells: PreparedWell[];
  curve: string;
  /** Null for whole wells. */
  zone: { level: string; name: string } | null;
}

export interface Histograms {
  /** The middle of each bin, in the curve's unit. */
  centres: number[];
  /** The share of the well's readings in each bin, for each well that has any. */
  wells: { id: string; name: string; before: number[]; after: number[] }[];
}

const BINS = 40;
const SAMPLE = 4000;

/** One curve's distribution in each well, as measured and as normalised, on shared bins. */
export function compareHistograms({ wells, curve, zone }: HistogramInput): Histograms {
  const [forward, back] = isLogarithmic(curve) ? [Math.log, Math.exp] : [Number, Number];
  const readings = (well: PreparedWell): Float64Array => {
    const parts = stretches(well, well.logs[curve], zone?.level ?? null, zone?.name ?? null);
    return sortedPresent(
      parts.flatMap((part) => Array.from(part)),
      SAMPLE,
    ).map((value) => forward(value));
  };
  const sampled = wells
    .filter(({ logs }) => Object.hasOwn(logs, curve))
    .map((well) => ({
      id: well.id,
      name: well.name,
      before: readings(withNormalisation(well, null)),
      after: readings(well),
    }))
    .filter(({ before }) => before.length > 0);
  const tails = (share: number): Float64Array =>
    sortedPresent(sampled.flatMap(({ before, after }) => [quantile(before, share), quantile(after, share)]));
  const low = quantile(tails(0.005), 0.05);
  const width = (quantile(tails(0.995), 0.95) - low) / BINS || 1;
  const shares = (values: Float64Array): number[] => {
    const bins = Array.from({ length: BINS }, () => 0);
    for (const value of values) {
      const bin = Math.floor((value - low) / width);
      if (bin >= 0 && bin < BINS) bins[bin] += 1 / values.length;
    }
    return bins;
  };
  return {
    centres: Array.from({ length: BINS }, (_, bin) => back(low + (bin + 0.5) * width)),
    wells: sampled.map((well) => ({ ...well, before: shares(well.before), after: shares(well.after) })),
  };
}
