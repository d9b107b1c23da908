import { sharedArray } from '../base/shared-array.ts';
import { familyById, mnemonicKey } from './families.ts';
import { type Conversion, ownKey, type ResolvedCurve } from './resolve-curves.ts';
import type { Well } from './well.ts';

export interface CurveReport extends ResolvedCurve {
  /** Readings that were physically impossible, and are missing in the prepared well. */
  blanked: number;
}

function convertColumn(
  source: Float64Array,
  sourceRows: Uint32Array,
  { factor, inverse, offset, possible: [low, high] }: Conversion,
): { values: Float32Array; kept: number; blanked: number } {
  const values = sharedArray(Float32Array, sourceRows.length);
  let kept = 0;
  let blanked = 0;
  for (let row = 0; row < values.length; row++) {
    const read = source[sourceRows[row]];
    const value = offset + (inverse ? factor / read : read * factor);
    if (value >= low && value <= high) {
      values[row] = value;
      kept++;
    } else {
      values[row] = NaN;
      if (!Number.isNaN(read)) blanked++;
    }
  }
  return { values, kept, blanked };
}

/** A well's logs in standard units. A family's lesser curves fill its gaps, and stay under their own names. */
export function convertLogs(
  well: Well,
  resolved: ResolvedCurve[],
  sourceRows: Uint32Array,
): { logs: Record<string, Float32Array>; curves: CurveReport[] } {
  const logs: Record<string, Float32Array> = {};
  const curves = resolved.map((curve): CurveReport => ({ ...curve, blanked: 0 }));
  for (const position of [...curves.keys()].sort((a, b) => curves[a].priority - curves[b].priority)) {
    const curve = curves[position];
    if (curve.key === null) continue;
    const { values, kept, blanked } = convertColumn(
      well.curves[position].values,
      sourceRows,
      curve.conversion,
    );
    curve.blanked = blanked;
    if (kept === 0) continue;
    const best = logs[curve.key];
    if (!best) {
      logs[curve.key] = values;
      continue;
    }
    for (let row = 0; row < best.length; row++) if (Number.isNaN(best[row])) best[row] = values[row];
    if (!familyById(mnemonicKey(curve.mnemonic))) logs[ownKey(curve.mnemonic)] ??= values;
  }
  return { logs, curves };
}
