import { sharedCopy } from '../../base/shared-array.ts';
import { DERIVED_SERIES } from '../../features/derived-series.ts';
import { comparableValues } from '../../features/electrofacies.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { rowsInZones, type ZoneChoice } from './facies.ts';

/** The name of the series that is a well's measured depth. Curves' keys are upper case. */
export const DEPTH_SERIES = 'depth';

export interface PlotColumnsInput {
  wells: PreparedWell[];
  /** Keys of `PreparedWell.logs` or of `DERIVED_SERIES`, or `DEPTH_SERIES`. */
  series: string[];
  zones: ZoneChoice | null;
}

function seriesValues(well: PreparedWell, name: string): ArrayLike<number> {
  if (name === DEPTH_SERIES) return well.depth;
  const derived = DERIVED_SERIES.get(name);
  if (!derived) return comparableValues(well, name);
  const [first, second] = derived.inputs.map((key) => comparableValues(well, key));
  return first.map((value, row) => derived.compute(value, second[row]));
}

/** [series][well]: the values to plot, with NaN outside the zones. */
export function plotColumns({ wells, series, zones }: PlotColumnsInput): Float32Array[][] {
  const inside = wells.map(
    (well) => zones && (rowsInZones(well, zones) ?? new Uint8Array(well.depth.length)),
  );
  return series.map((name) =>
    wells.map((well, at) => {
      const values = sharedCopy(Float32Array, seriesValues(well, name));
      inside[at]?.forEach((isInside, row) => {
        if (!isInside) values[row] = NaN;
      });
      return values;
    }),
  );
}
