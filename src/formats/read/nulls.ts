import type { CellBlock, Grid } from './cell-blocks.ts';
import { counted, type FileReport, type Tally, tally } from './reading.ts';

/** Written for "no value" by one program or another, whatever the header says. */
const STRAY_NULLS = new Set([
  -999, -999.2, -999.25, -999.3, -999.9, -999.99, -999.999, -9999, -9999.25, -9999.9, -9999.99, -9999.999,
  -99999, -99999.25, -99999.9, -99999.99, -999999, -9999999,
]);
const HIGHEST_STRAY = -999;
const ABSURD = 1e29;

function isStrayNull(value: number): boolean {
  return (value <= HIGHEST_STRAY && STRAY_NULLS.has(value)) || Math.abs(value) >= ABSURD;
}

/** The value `by` rows from a row, which may lie in a neighbouring block. */
function neighbour(blocks: CellBlock[], column: number, block: number, row: number, by: number): number {
  let at = row + by;
  if (at < 0) at += blocks[--block]?.lines.length ?? 0;
  else if (at >= blocks[block].lines.length) at -= blocks[block++].lines.length;
  return blocks[block]?.columns[column].numbers?.[at] ?? NaN;
}

/** An elevation does pass through -999, and a depth through a NULL of 0 or 999.25: it is in step with its neighbours. */
function isInStep(value: number, at: (by: number) => number): boolean {
  const evenly = (first: number, second: number): boolean =>
    first * second > 0 && Math.abs(first - second) <= 0.5 * Math.abs(first) && Math.abs(first) <= 50;
  const [before, after] = [at(-1), at(1)];
  if (Number.isNaN(before)) return evenly(after - value, at(2) - after);
  if (Number.isNaN(after)) return evenly(value - before, before - at(-2));
  return evenly(value - before, after - value);
}

/** Turns the declared null value, and the usual undeclared ones, into missing cells. */
export function clearNulls(grid: Grid, declared: number, indexColumn: number, report: FileReport): void {
  const { blocks } = grid;
  const strays = new Map<number, Tally>();
  const curvesOf = new Map<number, Set<string>>();
  grid.columns.forEach(({ name }, column) => {
    // A declared null is a value like any other only in the index.
    const alwaysNull = column === indexColumn ? NaN : declared;
    blocks.forEach(({ columns, lines }, block) => {
      const cells = columns[column];
      const { numbers, least, most } = cells;
      const isSuspect = least <= HIGHEST_STRAY || most >= ABSURD || (least <= declared && declared <= most);
      if (!numbers || !isSuspect) return;
      cells.numberCount -= clearValue(numbers, alwaysNull);
      for (
        let row = nextSuspect(numbers, 0, declared);
        row >= 0;
        row = nextSuspect(numbers, row + 1, declared)
      ) {
        const value = numbers[row];
        if (isInStep(value, (by) => neighbour(blocks, column, block, row, by))) continue;
        numbers[row] = NaN;
        cells.numberCount--;
        if (value === declared) continue;
        const key = Math.abs(value) >= ABSURD ? ABSURD : value;
        tally(strays, key, lines[row]);
        curvesOf.set(key, (curvesOf.get(key) ?? new Set<string>()).add(name));
      }
      if (cells.numberCount === 0) cells.numbers = null;
    });
  });
  const although = Number.isNaN(declared) ? '' : ` although the header declares ${declared}`;
  for (const [value, { count, line }] of strays) {
    const curves = [...(curvesOf.get(value) ?? [])];
    const where = curves.length > 6 ? counted(curves.length, 'curve') : curves.join(', ');
    const what = value === ABSURD ? 'a number beyond 1e29' : value;
    report.note(`${what} was treated as missing${although} (${counted(count, 'value')} in ${where})`, line);
  }
}

function clearValue(numbers: Float64Array, value: number): number {
  let cleared = 0;
  for (let row = 0; row < numbers.length; row++) {
    if (numbers[row] !== value) continue;
    numbers[row] = NaN;
    cleared++;
  }
  return cleared;
}

function nextSuspect(numbers: Float64Array, from: number, declared: number): number {
  for (let row = from; row < numbers.length; row++)
    if (numbers[row] === declared || isStrayNull(numbers[row])) return row;
  return -1;
}
