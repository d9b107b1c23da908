/** Feature values by column: feature `f` of row `r` is `values[f * rows + r]`. NaN is missing. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

export function columnOf({ rows, values }: Matrix, column: number): Float32Array {
  return values.subarray(column * rows, (column + 1) * rows);
}
