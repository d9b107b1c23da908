import { moments, quantile, sortedPresent } from '../base/statistics.ts';
import { emptyPoints, type Points } from './points.ts';

export interface Scaler {
  centre: number[];
  spread: number[];
}

/** Share of each tail that is pulled in before a column is measured, so that spikes do not set its scale. */
const TAIL = 0.005;
/** Deviations beyond which readings count as equally far out. */
const FURTHEST = 8;
/** Scaled values are whole multiples of 1 / GRID, so that a saved landmark is exactly the row it came from. */
const GRID = 1000;

/** Mean and deviation of each column. A constant column has a spread of 0. */
export function fitScaler(columns: readonly ArrayLike<number>[]): Scaler {
  const measured = columns.map((column) => {
    const sorted = sortedPresent(column, 20_000);
    const [low, high] = [quantile(sorted, TAIL), quantile(sorted, 1 - TAIL)];
    return low < high
      ? moments(sorted.map((value) => Math.min(high, Math.max(low, value))))
      : moments(column);
  });
  return {
    centre: measured.map(({ mean }) => mean || 0),
    spread: measured.map(({ deviation }) => deviation || 0),
  };
}

/** Columns as deviations from their centres. */
export function scaleColumns({ centre, spread }: Scaler, columns: readonly ArrayLike<number>[]): Points {
  const points = emptyPoints(columns[0].length, columns.length);
  const { rows, dimensions, values } = points;
  columns.forEach((column, axis) => {
    const gain = spread[axis] > 0 ? 1 / spread[axis] : 0;
    for (let row = 0; row < rows; row++) {
      const deviations = Math.max(-FURTHEST, Math.min(FURTHEST, (column[row] - centre[axis]) * gain));
      // Adding zero turns -0, which JSON cannot hold, into 0.
      values[row * dimensions + axis] = Math.round(deviations * GRID) / GRID + 0;
    }
  });
  return points;
}

/** Coordinates as short decimals, for saving. */
export function toDecimals(values: ArrayLike<number>): number[] {
  return Array.from(values, (value) => Math.round(value * GRID) / GRID + 0);
}
