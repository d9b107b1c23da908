import { sharedArray } from '../base/shared-array.ts';
import { columnOf, type Matrix } from './matrix.ts';
import { couplePairs, type Sigmoid } from './svm-solver.ts';

/** One coordinate of the kernel's space: a column, standardised, or 1 where it holds `category`. */
export interface SvmInput {
  column: number;
  mean: number;
  deviation: number;
  category: number | null;
}

/** The machine that parts two classes. Positive decisions favour `one`. */
export interface SvmPair extends Sigmoid {
  one: number;
  other: number;
  /** Positions in `Svm.vectors`, and their signed multipliers. */
  members: Int32Array;
  coefficients: Float32Array;
  offset: number;
}

/** One-against-one support vector machines with the kernel `exp(-gamma * distance²)`. */
export interface Svm {
  kind: 'svm';
  classes: number;
  /** The classes that training saw. Pairs hold positions in this list. */
  learned: number[];
  gamma: number;
  inputs: SvmInput[];
  /** Like missing values, these stand at the mean, so that they never enter a distance. */
  sentinels: number[];
  /** [support vector][input]. */
  vectors: Float32Array;
  pairs: SvmPair[];
}

/** The given rows in the kernel's space, [row][input]. */
export function placeRows(
  { inputs, sentinels }: Pick<Svm, 'inputs' | 'sentinels'>,
  matrix: Matrix,
  rows: ArrayLike<number>,
): Float32Array {
  const points = sharedArray(Float32Array, rows.length * inputs.length);
  inputs.forEach(({ column, mean, deviation, category }, input) => {
    const values = columnOf(matrix, column);
    for (let at = 0; at < rows.length; at++) {
      const value = values[rows[at]];
      if (!Number.isFinite(value) || sentinels.includes(value)) continue;
      points[at * inputs.length + input] =
        category === null ? (value - mean) / deviation : +(value === category);
    }
  });
  return points;
}

/** Writes the kernel of `point` with each of the first `kernel.length` vectors. */
export function kernelRow(
  point: Float32Array,
  vectors: Float32Array,
  gamma: number,
  kernel: Float32Array,
): void {
  const width = point.length;
  const last = kernel.length - 1;
  // Four vectors at a time, since one running sum would leave the processor waiting on each addition.
  for (let vector = 0; vector <= last; vector += 4) {
    const [second, third, fourth] = [
      Math.min(last, vector + 1),
      Math.min(last, vector + 2),
      Math.min(last, vector + 3),
    ];
    let [sum1, sum2, sum3, sum4] = [0, 0, 0, 0];
    for (let input = 0; input < width; input++) {
      const value = point[input];
      const gap1 = value - vectors[vector * width + input];
      const gap2 = value - vectors[second * width + input];
      const gap3 = value - vectors[third * width + input];
      const gap4 = value - vectors[fourth * width + input];
      sum1 += gap1 * gap1;
      sum2 += gap2 * gap2;
      sum3 += gap3 * gap3;
      sum4 += gap4 * gap4;
    }
    kernel[vector] = Math.exp(-gamma * sum1);
    kernel[second] = Math.exp(-gamma * sum2);
    kernel[third] = Math.exp(-gamma * sum3);
    kernel[fourth] = Math.exp(-gamma * sum4);
  }
}

/** Calls `visit` with each row's decision value for every pair. */
export function forEachDecision(
  svm: Svm,
  matrix: Matrix,
  visit: (row: number, decisions: Float64Array) => void,
): void {
  const width = svm.inputs.length;
  const points = placeRows(
    svm,
    matrix,
    new Int32Array(matrix.rows).map((_, row) => row),
  );
  const kernel = new Float32Array(svm.vectors.length / width || 0);
  const decisions = new Float64Array(svm.pairs.length);
  for (let row = 0; row < matrix.rows; row++) {
    kernelRow(points.subarray(row * width, (row + 1) * width), svm.vectors, svm.gamma, kernel);
    for (let pair = 0; pair < decisions.length; pair++) {
      const { members, coefficients, offset } = svm.pairs[pair];
      let sum = offset;
      for (let at = 0; at < members.length; at++) sum += coefficients[at] * kernel[members[at]];
      decisions[pair] = sum;
    }
    visit(row, decisions);
  }
}

const LEAST_CHANCE = 1e-7;

/** Class probabilities, [class][row]. */
export function predictSvm(svm: Svm, matrix: Matrix): Float32Array {
  const probabilities = new Float32Array(svm.classes * matrix.rows);
  const count = svm.learned.length;
  const wins = new Float64Array(count * count);
  forEachDecision(svm, matrix, (row, decisions) => {
    svm.pairs.forEach(({ one, other, slope, intercept }, pair) => {
      const chance = 1 / (1 + Math.exp(slope * decisions[pair] + intercept));
      wins[one * count + other] = Math.max(LEAST_CHANCE, chance);
      wins[other * count + one] = Math.max(LEAST_CHANCE, 1 - chance);
    });
    couplePairs(wins, count).forEach((share, at) => {
      probabilities[svm.learned[at] * matrix.rows + row] = share;
    });
  });
  return probabilities;
}
