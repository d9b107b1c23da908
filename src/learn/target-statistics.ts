import { sharedArray } from '../base/shared-array.ts';
import type { Ensemble } from './ensemble.ts';
import { columnOf, type Matrix } from './matrix.ts';

/** The class shares of each category of one column, or of each combination of two columns' categories. */
export interface TargetStatistic {
  columns: number[];
  /** The categories that training saw; see `categoryOf`. */
  keys: number[];
  /** [key][class], then one more row, the prior, for any other category. */
  shares: Float32Array;
}

/** Trees over a matrix and the columns that `appendStatistics` adds to it. */
export interface EncodedEnsemble {
  kind: 'encoded-trees';
  statistics: TargetStatistic[];
  ensemble: Ensemble;
}

/** Beyond this many categorical columns, pairs of them would swamp the other features. */
const MOST_COMBINED = 4;
const KEY_BASE = 2 ** 20;

function categoryOf(matrix: Matrix, columns: number[], row: number): number {
  let key = 0;
  for (const column of columns) {
    const value = matrix.values[column * matrix.rows + row];
    key = key * KEY_BASE + (value >= 0 ? value + 1 : 0);
  }
  return key;
}

/** The matrix, then for each statistic a column per class, from the shares of the whole training set. */
export function appendStatistics(matrix: Matrix, statistics: TargetStatistic[], classes: number): Matrix {
  const { rows } = matrix;
  const columns = matrix.columns + statistics.length * classes;
  const values = sharedArray(Float32Array, rows * columns);
  values.set(matrix.values.subarray(0, rows * matrix.columns));
  statistics.forEach((statistic, position) => {
    const first = (matrix.columns + position * classes) * rows;
    const places = new Map(statistic.keys.map((key, place) => [key, place]));
    for (let row = 0; row < rows; row++) {
      const place = places.get(categoryOf(matrix, statistic.columns, row)) ?? places.size;
      for (let output = 0; output < classes; output++) {
        values[first + output * rows + row] = statistic.shares[place * classes + output];
      }
    }
  });
  return { rows, columns, values };
}

interface StatisticsInput {
  matrix: Matrix;
  classes: number;
  labels: Int16Array;
  categorical: number[];
}

/**
 * Ordered target statistics (Prokhorenkova et al. 2018, section 3.2). In the returned matrix, a row of
 * `order` has the class shares of the rows before it in its category, so its own label never enters them.
 * The prior counts as one row, and is even over the classes for the same reason.
 */
export function fitStatistics(
  { matrix, classes, labels, categorical }: StatisticsInput,
  order: Int32Array,
): { statistics: TargetStatistic[]; matrix: Matrix } {
  const combined = categorical.slice(0, MOST_COMBINED);
  const sources = [
    ...categorical.map((column) => [column]),
    ...combined.flatMap((column, at) => combined.slice(at + 1).map((other) => [column, other])),
  ];
  // Per category: a count for each class, then their sum.
  const prior = (): number[] => [...Array<number>(classes).fill(1 / classes), 1];
  const sweep = (
    columns: number[],
    before?: (row: number, counts: number[]) => void,
  ): Map<number, number[]> => {
    const byKey = new Map<number, number[]>();
    for (const row of order) {
      const key = categoryOf(matrix, columns, row);
      const counts = byKey.get(key) ?? prior();
      byKey.set(key, counts);
      before?.(row, counts);
      counts[labels[row]]++;
      counts[classes]++;
    }
    return byKey;
  };

  const statistics = sources.map((columns) => {
    const byKey = sweep(columns);
    const shares = [...byKey.values(), prior()].flatMap((counts) =>
      counts.slice(0, classes).map((count) => count / counts[classes]),
    );
    return { columns, keys: [...byKey.keys()], shares: Float32Array.from(shares) };
  });
  const extended = appendStatistics(matrix, statistics, classes);
  sources.forEach((columns, position) => {
    const targets = Array.from({ length: classes }, (_, output) =>
      columnOf(extended, matrix.columns + position * classes + output),
    );
    sweep(columns, (row, counts) => {
      for (let output = 0; output < classes; output++)
        targets[output][row] = counts[output] / counts[classes];
    });
  });
  return { statistics, matrix: extended };
}
