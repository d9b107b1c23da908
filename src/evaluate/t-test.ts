import { moments } from '../base/statistics.ts';

export interface PairedTest {
  /** The mean of `one - other`. */
  difference: number;
  /** Two-sided. */
  p: number;
  pairs: number;
}

/** The chance that Student's t lies within ±t: Abramowitz and Stegun's finite series, 26.7.3 and 26.7.4. */
function centralChance(t: number, freedom: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom));
  const odd = freedom % 2;
  let term = Math.cos(angle) ** odd;
  let series = 0;
  for (let power = odd; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

/** Student's paired t-test, over the pairs where neither is null; null with fewer than two of them. */
export function pairedTTest(one: (number | null)[], other: (number | null)[]): PairedTest | null {
  const { count, mean, deviation } = moments(one.map((value, pair) => (value ?? NaN) - (other[pair] ?? NaN)));
  if (count < 2) return null;
  const t = mean / (deviation / Math.sqrt(count - 1)) || 0;
  return { difference: mean, p: Math.max(0, 1 - centralChance(t, count - 1)), pairs: count };
}
