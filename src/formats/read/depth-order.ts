import type { Grid } from './cell-blocks.ts';
import { suggests } from './column-roles.ts';
import { type Column, cellsOf, censusOf } from './columns.ts';
import type { ColumnRole } from './reading.ts';

export interface Turn {
  /** Counted through all blocks. */
  row: number;
  line: number;
}

/** Bounds the list for an index in no order at all. */
const MOST = 50_000;

/** The rows at which an index steps against its usual direction. */
export function findTurns({ blocks }: Grid, index: Column): Turn[] {
  const steps = { down: 0, up: 0 };
  const first: { down: Turn[]; up: Turn[] } = { down: [], up: [] };
  let above = NaN;
  let rowsAbove = 0;
  blocks.forEach(({ lines }, block) => {
    const depths = index.chunks[block];
    for (let row = 0; depths && row < lines.length; row++) {
      const depth = depths[row];
      if (depth > above && steps.down++ <= Math.min(MOST, steps.up + 100))
        first.down.push({ row: rowsAbove + row, line: lines[row] });
      if (depth < above && steps.up++ <= Math.min(MOST, steps.down + 100))
        first.up.push({ row: rowsAbove + row, line: lines[row] });
      if (!Number.isNaN(depth)) above = depth;
    }
    rowsAbove += lines.length;
  });
  return steps.down >= steps.up ? first.up : first.down;
}

/** A text column that changes wherever depth starts again, and hardly anywhere else, names wells whatever it is called. */
export function columnOfWells(
  { columns, blocks }: Grid,
  roles: readonly ColumnRole[],
  turns: readonly Turn[],
): number {
  return columns.findIndex(({ name }, column) => {
    if (roles[column] !== 'curve' || suggests(name, 'label', 'zone', 'time') || /run|pass/i.test(name))
      return false;
    if (censusOf(blocks, column).textCells === 0) return false;
    const cells = cellsOf(blocks, column);
    const changes = cells.filter((cell, row) => row > 0 && cell !== cells[row - 1]).length;
    return changes <= 2 * turns.length + 1 && turns.every(({ row }) => cells[row] !== cells[row - 1]);
  });
}
