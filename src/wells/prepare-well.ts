import type { Task } from '../base/pool.ts';
import type { Notice } from '../base/refusal.ts';
import { type Coverage, coverageMeter } from './coverage.ts';
import { assumedDepthUnit, statedDepthScale } from './depth-axis.ts';
import type { PreparedWell, Zone } from './field.ts';
import { DEFAULT_FIELD_SETTINGS, entryOf, type FieldSettings } from './field-settings.ts';
import { labelWell } from './labels.ts';
import { noTableRows, type TableRows } from './match-tables.ts';
import { type LogReport, type Measurements, measureWell } from './measure-well.ts';
import { applyPickedTops } from './picked-tops.ts';
import { zoneLevel } from './roles.ts';
import type { Scheme } from './scheme.ts';
import type { Well } from './well.ts';
import { displayName, wellId } from './well-names.ts';
import { bottomOf, zonesFromColumn, zonesFromTops } from './zones.ts';

export interface WellInput {
  source: Well;
  id: string;
  name: string;
  tables: TableRows;
  scheme: Scheme | null;
  settings: FieldSettings;
  /** Of an earlier preparation, where they still hold. */
  measurements?: Measurements;
}

/** What preparing did to one well, and what it left. */
export interface WellReport extends LogReport {
  labelled: Coverage | null;
  /** Rows of each class of the scheme. */
  classRows: number[];
  notices: Notice[];
}

/** One run on its own, without labels or tables. */
export function prepareWell(source: Well, settings: FieldSettings = DEFAULT_FIELD_SETTINGS): PreparedWell {
  const identity = { id: wellId(source), name: displayName(source) };
  return prepareWellTask.run({ source, ...identity, tables: noTableRows(), scheme: null, settings }).well;
}

export const prepareWellTask: Task<WellInput, { well: PreparedWell; report: WellReport }> = {
  name: 'prepareWell',
  run(input) {
    const { source, id, name, tables, scheme, settings } = input;
    const measured = input.measurements ?? measureWell(source, tables, settings);
    const labelling =
      scheme && labelWell({ id, source, intervals: tables.intervals }, measured.well, scheme, settings);
    const labels = labelling?.labels ?? null;
    const classRows = scheme?.classes.map(() => 0) ?? [];
    if (labels) for (let row = 0; row < labels.length; row++) if (labels[row] >= 0) classRows[labels[row]]++;
    const { curves } = measured.report;
    const messages = [
      statedDepthScale(source) === null &&
        `Depth states no unit, and is taken as ${assumedDepthUnit(source, settings)}.`,
      labelling?.fromChangePoints &&
        `${settings.labelColumn} is read as change points: each label holds until the next.`,
      Object.keys(measured.well.logs).length === 0 && 'There is no usable log.',
      ...curves.map(({ mnemonic, note }) => note && `${mnemonic} is ${note}.`),
      ...curves.map(
        ({ mnemonic, blanked }) =>
          blanked > 0 && `${mnemonic} has physically impossible readings, which count as missing.`,
      ),
    ];
    return {
      well: {
        id,
        name,
        ...measured.well,
        zones: zonesOf(input, measured),
        labels,
        importedLabels: labelling?.importedLabels,
      },
      report: {
        ...measured.report,
        labelled: labels && coverageMeter(measured.well.depth)(labels, 0),
        classRows,
        notices: messages.flatMap((message) => (message ? [{ file: source.file, message }] : [])),
      },
    };
  },
};

/** A table of tops replaces a column of its level, and the user's picks go over both. */
function zonesOf(
  { source, id, tables, settings }: WellInput,
  { well, report }: Measurements,
): Record<string, Zone[]> {
  const columns = source.curves
    .filter((_, column) => report.curves[column].role === 'zone')
    .map((curve): [string, Zone[]] => [zoneLevel(curve.mnemonic), zonesFromColumn(curve, well)])
    .filter(([, zones]) => zones.length > 0);
  const zones = { ...Object.fromEntries(columns), ...zonesFromTops(tables.tops, well.depth) };
  return applyPickedTops(zones, entryOf(settings.pickedTops, id) ?? [], bottomOf(well.depth));
}
