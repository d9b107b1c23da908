import { sharedArray } from '../base/shared-array.ts';
import { median } from '../base/statistics.ts';
import { mnemonicKey } from './families.ts';
import type { WellLocation } from './field.ts';
import { LOCATION_MNEMONICS } from './roles.ts';
import { metresPer } from './units.ts';
import type { Curve, Well } from './well.ts';
import { headerItem } from './well-names.ts';

function bestCurve(curves: readonly Curve[], mnemonics: string[]): Curve | undefined {
  const filled = curves.filter(({ values }) => values.some((value) => !Number.isNaN(value)));
  return mnemonics.map((name) => filled.find(({ mnemonic }) => mnemonicKey(mnemonic) === name)).find(Boolean);
}

/** The middle of the well's path, else the header's coordinates. `curves` are those whose role is location. */
export function locationOf(well: Well, curves: readonly Curve[]): WellLocation | null {
  const [x, y] = [LOCATION_MNEMONICS.x, LOCATION_MNEMONICS.y].map((mnemonics) => {
    const curve = bestCurve(curves, mnemonics);
    const item = headerItem(well, ...mnemonics);
    const value = curve ? median(curve.values, 201) : Number(item?.value);
    return value === -999.25 ? NaN : value * (metresPer(curve?.unit ?? item?.unit ?? '') ?? 1);
  });
  if (!Number.isFinite(x + y) || (x === 0 && y === 0)) return null;
  const system = [
    headerItem(well, 'EPSG', 'CRS', 'HZCS'),
    headerItem(well, 'UTM', 'UTMZ'),
    headerItem(well, 'GDAT'),
  ];
  return {
    x,
    y,
    system: mnemonicKey(
      system
        .map((item) => item?.value ?? '')
        .join(' ')
        .trim(),
    ),
  };
}

/** Metres, positive downward. A curve without a unit has the index's, `indexScale` metres. */
export function tvdFromCurve(
  curves: readonly Curve[],
  sourceRows: Uint32Array,
  indexScale: number,
): Float32Array | null {
  const curve = bestCurve(curves, LOCATION_MNEMONICS.tvd);
  if (!curve) return null;
  const tvd = sharedArray(Float32Array, sourceRows.length);
  for (let row = 0; row < tvd.length; row++) tvd[row] = curve.values[sourceRows[row]];
  const isPresent = (value: number): boolean => !Number.isNaN(value);
  const [first, last] = [tvd.find(isPresent) ?? 0, tvd.findLast(isPresent) ?? 0];
  // An elevation falls with depth. So may the TVD of a level section, where only the sign tells them apart.
  const isLevel = Math.abs(last - first) < 0.2 * Math.abs(first) || last === first;
  const isElevation = isLevel ? first < 0 : last < first;
  const scale = (metresPer(curve.unit) ?? indexScale) * (isElevation ? -1 : 1);
  for (let row = 0; row < tvd.length; row++) tvd[row] *= scale;
  return tvd;
}
