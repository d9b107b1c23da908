import { sharedArray } from '../base/shared-array.ts';
import { mnemonicKey } from './families.ts';
import { entryOf, type FieldSettings } from './field-settings.ts';
import { metresPer } from './units.ts';
import type { Well } from './well.ts';
import { headerItem } from './well-names.ts';

export interface DepthAxis {
  /** Metres, never decreasing. */
  depth: Float64Array;
  /** The row of the source behind each depth. */
  sourceRows: Uint32Array;
}

/** Metres in one unit of the index, where the file says. */
export function statedDepthScale(well: Well): number | null {
  const fromName = mnemonicKey(well.index.mnemonic).match(/_(M|FT|F|FEET)$/)?.[1];
  return (
    metresPer(well.index.unit) ?? metresPer(headerItem(well, 'STRT')?.unit ?? '') ?? metresPer(fromName ?? '')
  );
}

/** No hole is this many metres long, so a greater depth is in feet. */
const LONGEST_HOLE = 13_000;

export function assumedDepthUnit(
  { file, index: { values } }: Well,
  settings: FieldSettings,
): FieldSettings['depthUnit'] {
  const deepest = Math.max(values[0], values[values.length - 1]);
  return entryOf(settings.fileDepthUnits, file) ?? (deepest > LONGEST_HOLE ? 'ft' : settings.depthUnit);
}

/** Metres in one unit of the index. */
export function depthScale(well: Well, settings: FieldSettings): number {
  return statedDepthScale(well) ?? metresPer(assumedDepthUnit(well, settings)) ?? 1;
}

export function depthAxis(well: Well, settings: FieldSettings): DepthAxis {
  const { values } = well.index;
  const scale = depthScale(well, settings);
  const rows = values.length;
  const sourceRows = sharedArray(Uint32Array, rows);
  const upward = values[0] > values[rows - 1];
  let ordered = true;
  for (let row = 0; row < rows; row++) {
    sourceRows[row] = upward ? rows - 1 - row : row;
    if (row > 0 && values[sourceRows[row]] < values[sourceRows[row - 1]]) ordered = false;
  }
  if (!ordered) sourceRows.sort((a, b) => values[a] - values[b] || a - b);
  const depth = sharedArray(Float64Array, rows);
  for (let row = 0; row < rows; row++) depth[row] = values[sourceRows[row]] * scale;
  return { depth, sourceRows };
}

/** Far under any logging step, and far over the rounding of a unit conversion. */
export const DEPTH_TOLERANCE = 1e-6;

/** For each of `targets`, the nearest row of `depth` no further than `reach`, or -1. Both ascend. */
export function nearestRows(depth: Float64Array, targets: Float64Array, reach: number): Int32Array {
  const rows = new Int32Array(targets.length);
  let near = 0;
  for (let row = 0; row < targets.length; row++) {
    const target = targets[row];
    while (near + 1 < depth.length && depth[near + 1] - target <= target - depth[near]) near++;
    rows[row] = Math.abs(depth[near] - target) <= reach + DEPTH_TOLERANCE ? near : -1;
  }
  return rows;
}
