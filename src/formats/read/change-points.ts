import type { LabelInterval } from '../../wells/well-tables.ts';
import type { Curve, Well } from '../../wells/well.ts';
import { suggests } from './column-roles.ts';
import type { FileReport } from './reading.ts';

/** The thickness given to a label whose end is unknown, so that it holds at its own depth only. */
export const HAIRLINE = 1e-6;

export const OPEN_END = 'no row closes the last label, so it applies at its own depth only';

function isDiscrete({ values }: Curve): boolean {
  return values.every((value) => Number.isNaN(value) || Number.isInteger(value));
}

/** A label that differs on nearly every row is listed only where it changes; a sampled one repeats. */
function isChangePoints(curve: Curve): boolean {
  const { mnemonic, values } = curve;
  if (!suggests(mnemonic, 'label') || values.length > 100_000 || !isDiscrete(curve)) return false;
  const changes = values.filter((value, row) => row > 0 && !Object.is(value, values[row - 1])).length;
  return changes >= 0.8 * (values.length - 1);
}

function intervalsOf({ name, file, index }: Well, { values, texts }: Curve): LabelInterval[] {
  const depths = index.values;
  const order = Array.from(depths.keys()).sort((first, second) => depths[first] - depths[second]);
  return order.flatMap((row, position) => {
    const top = depths[row];
    const base = depths[order[position + 1]] ?? top + HAIRLINE;
    if (Number.isNaN(values[row]) || base === top) return [];
    return [{ well: name, file, top, base, label: texts?.[values[row]] ?? String(values[row]) }];
  });
}

/** Adds a file's logs to its report: as wells, or as intervals where they are labels stored as change points. */
export function addLogs(wells: Well[], report: FileReport, line?: number): void {
  const { reading, file, hints } = report;
  if (wells.length === 0) throw report.refusal('the file has no rows of data', line);
  const isBlocked =
    hints.kind !== 'logs' &&
    wells.some((well) => well.index.values.length > 1) &&
    wells.every(
      (well) =>
        !well.timeIndexed &&
        well.curves.length > 0 &&
        well.curves.every(hints.kind === 'intervals' ? isDiscrete : isChangePoints),
    );
  for (const well of wells) (isBlocked ? reading.changePointLogs : reading.wells).push(well);
  if (!isBlocked) return;
  wells[0].curves.forEach(({ mnemonic }, curve) => {
    const rows = wells.flatMap((well) => intervalsOf(well, well.curves[curve]));
    reading.tables.push({ kind: 'intervals', file, depthUnit: wells[0].index.unit, column: mnemonic, rows });
    report.note(`${mnemonic} is listed only where it changes; each value holds down to the next row`, line);
    if (rows.some(({ top, base }) => base === top + HAIRLINE)) report.note(OPEN_END, line);
  });
}
