/** The values that are not missing, ascending. Past `limit` values, an evenly spaced sample of them. */
export function sortedPresent(values: ArrayLike<number>, limit = Infinity): Float64Array {
  let present = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) present++;
  const stride = Math.max(1, Math.ceil(present / limit));
  const kept = new Float64Array(Math.ceil(present / stride));
  let count = 0;
  let untilNext = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row]) || untilNext-- > 0) continue;
    kept[count++] = values[row];
    untilNext = stride - 1;
  }
  return kept.sort();
}

/** The linearly interpolated quantile of ascending values; NaN when there are none. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  if (sorted.length === 0) return NaN;
  const position = share * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

/** The median of the values that are not missing. */
export function median(values: ArrayLike<number>, limit = Infinity): number {
  return quantile(sortedPresent(values, limit), 0.5);
}

export interface Moments {
  count: number;
  mean: number;
  /** Population standard deviation. */
  deviation: number;
}

/** Mean and deviation of the values that are not missing, over all the columns together. */
export function moments(...columns: ArrayLike<number>[]): Moments {
  let count = 0;
  let sum = 0;
  let squares = 0;
  // Sums are taken about the first value, so that a large offset costs no precision.
  let origin = 0;
  for (const values of columns) {
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      if (Number.isNaN(value)) continue;
      if (count++ === 0) origin = value;
      sum += value - origin;
      squares += (value - origin) ** 2;
    }
  }
  const shift = sum / count;
  return { count, mean: origin + shift, deviation: Math.sqrt(Math.max(0, squares / count - shift ** 2)) };
}

/** How many of the ascending values lie below `value`: the position of the first that does not. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
