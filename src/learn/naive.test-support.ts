import type { Random } from '../base/random.ts';
import { LEAF, type Tree } from './ensemble.ts';
import type { TreeSettings } from './grow-tree.ts';
import { columnOf, type Matrix } from './matrix.ts';

/** Whole numbers below 40, so that each gets a bin, with a fifth missing in every other column. */
export function randomMatrix(rows: number, columns: number, random: Random): Matrix {
  const values = Float32Array.from({ length: rows * columns }, (_, at) =>
    Math.floor(at / rows) % 2 === 1 && random() < 0.2 ? NaN : Math.floor(random() * 40),
  );
  return { rows, columns, values };
}

/** The leaf that one row reaches, by following the nodes. */
export function leafOf(tree: Tree, matrix: Matrix, row: number): number {
  let node = 0;
  while (tree.feature[node] !== LEAF) {
    const value = columnOf(matrix, tree.feature[node])[row];
    const goesLeft = Number.isNaN(value) ? tree.missingLeft[node] : value <= tree.threshold[node];
    node = tree.left[node] + (goesLeft ? 0 : 1);
  }
  return node;
}

/** Each row's leaf value in a depth-wise tree that tries every threshold and both sides for missing values. */
export function exactTree(
  matrix: Matrix,
  gradients: Float64Array,
  hessians: Float64Array,
  { maxDepth, l2, minHessian, learningRate }: TreeSettings,
): Float64Array {
  const values = new Float64Array(matrix.rows);
  const sum = (of: Float64Array, rows: number[]): number => rows.reduce((total, row) => total + of[row], 0);
  const score = (rows: number[]): number => sum(gradients, rows) ** 2 / (sum(hessians, rows) + l2);
  const grow = (rows: number[], depth: number): void => {
    let best = { score: score(rows) + 1e-9, sides: [] as number[][] };
    for (let feature = 0; feature < matrix.columns && depth < maxDepth; feature++) {
      const column = columnOf(matrix, feature);
      for (const threshold of new Set(rows.map((row) => column[row]))) {
        for (const missingLeft of [false, true]) {
          const goesLeft = (row: number): boolean =>
            Number.isNaN(column[row]) ? missingLeft : column[row] <= threshold;
          const sides = [rows.filter(goesLeft), rows.filter((row) => !goesLeft(row))];
          if (sides.some((side) => sum(hessians, side) < minHessian)) continue;
          const split = { score: score(sides[0]) + score(sides[1]), sides };
          if (split.score > best.score) best = split;
        }
      }
    }
    const value = (-learningRate * sum(gradients, rows)) / (sum(hessians, rows) + l2);
    for (const row of rows) values[row] = value;
    for (const side of best.sides) grow(side, depth + 1);
  };
  grow([...values.keys()], 0);
  return values;
}
