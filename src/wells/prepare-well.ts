import type { Task } from '../base/pool.ts';
import type { Notice } from '../base/refusal.ts';
import { type CurveReport, convertLogs } from './convert-logs.ts';
import { type Coverage, coverageMeter } from './coverage.ts';
import { depthAxis, depthScale, statedDepthScale } from './depth-axis.ts';
import { FLAGS, type PreparedWell, type Zone } from './field.ts';
import { DEFAULT_FIELD_SETTINGS, entryOf, type FieldSettings } from './field-settings.ts';
import { fingerprintOf } from './fingerprint.ts';
import { findFlags, holeOf } from './flags.ts';
import { labelWell } from './labels.ts';
import { noTableRows, type TableRows } from './match-tables.ts';
import { applyPickedTops } from './picked-tops.ts';
import { locationOf, tvdFromCurve } from './position.ts';
import { resolveCurves } from './resolve-curves.ts';
import { zoneLevel } from './roles.ts';
import type { Scheme } from './scheme.ts';
import { tvdFromSurvey } from './trajectory.ts';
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
}

/** What preparing did to one well, and what it left. */
export interface WellReport {
  /** One for each curve of the source, in its order. */
  curves: CurveReport[];
  /** By key of `PreparedWell.logs`. */
  coverage: Record<string, Coverage>;
  labelled: Coverage | null;
  /** Rows with each flag. */
  flagged: Record<keyof typeof FLAGS, number>;
  /** Rows of each class of the scheme. */
  classRows: number[];
  notices: Notice[];
}

/** One run on its own, without labels or tables. */
export function prepareWell(source: Well, settings: FieldSettings = DEFAULT_FIELD_SETTINGS): PreparedWell {
  const input = {
    source,
    id: wellId(source),
    name: displayName(source),
    tables: noTableRows(),
    scheme: null,
    settings,
  };
  return prepareWellTask.run(input).well;
}

export const prepareWellTask: Task<WellInput, { well: PreparedWell; report: WellReport }> = {
  name: 'prepareWell',
  run({ source, id, name, tables, scheme, settings }) {
    const axis = depthAxis(source, settings);
    const { depth, sourceRows } = axis;
    const scale = depthScale(source, settings);
    const { logs, curves } = convertLogs(source, resolveCurves(source, settings), sourceRows);
    const inRole = (role: string) => source.curves.filter((_, position) => curves[position].role === role);
    const zoneColumns = inRole('zone').map((curve): [string, Zone[]] => [
      zoneLevel(curve.mnemonic),
      zonesFromColumn(curve, axis),
    ]);
    const labelling =
      scheme && labelWell({ id, source, intervals: tables.intervals }, axis, scheme, settings);
    const hole = holeOf(
      source,
      scale,
      tables.casing.map((shoe) => shoe.depth),
    );
    const well: PreparedWell = {
      id,
      name,
      fingerprint: fingerprintOf(depth, logs),
      depth,
      sourceRows,
      logs,
      tvd:
        tables.survey.length > 0
          ? tvdFromSurvey(tables.survey, depth)
          : tvdFromCurve(inRole('location'), sourceRows, scale),
      location: locationOf(source, inRole('location')),
      zones: applyPickedTops(
        {
          ...Object.fromEntries(zoneColumns.filter(([, zones]) => zones.length > 0)),
          ...zonesFromTops(tables.tops, depth),
        },
        entryOf(settings.pickedTops, id) ?? [],
        bottomOf(depth),
      ),
      labels: labelling?.labels ?? null,
      importedLabels: labelling?.importedLabels,
      flags: findFlags(depth, logs, hole, settings.flagLimits),
    };
    const messages = [
      statedDepthScale(source) === null && `Depth states no unit, and is taken as ${settings.depthUnit}.`,
      labelling?.fromChangePoints &&
        `${settings.labelColumn} is read as change points: each label holds until the next.`,
      Object.keys(logs).length === 0 && 'There is no usable log.',
      ...curves.map(({ mnemonic, note }) => note && `${mnemonic} is ${note}.`),
      ...curves.map(
        ({ mnemonic, blanked }) =>
          blanked > 0 && `${mnemonic} has physically impossible readings, which count as missing.`,
      ),
    ];
    const notices = messages.flatMap((message) => (message ? [{ file: source.file, message }] : []));
    return { well, report: { curves, ...measure(well, scheme), notices } };
  },
};

function measure(
  { depth, logs, labels, flags }: PreparedWell,
  scheme: Scheme | null,
): Omit<WellReport, 'curves' | 'notices'> {
  const coverageOf = coverageMeter(depth);
  const combinations = new Uint32Array(256);
  for (let row = 0; row < flags.length; row++) combinations[flags[row]]++;
  const rowsWith = (flag: number): number =>
    combinations.reduce((sum, rows, bits) => sum + (bits & flag ? rows : 0), 0);
  const classRows = scheme?.classes.map(() => 0) ?? [];
  if (labels) for (let row = 0; row < labels.length; row++) if (labels[row] >= 0) classRows[labels[row]]++;
  return {
    coverage: Object.fromEntries(Object.entries(logs).map(([key, values]) => [key, coverageOf(values)])),
    labelled: labels && coverageOf(labels, 0),
    flagged: {
      washout: rowsWith(FLAGS.washout),
      densityCorrection: rowsWith(FLAGS.densityCorrection),
      flatLine: rowsWith(FLAGS.flatLine),
      casing: rowsWith(FLAGS.casing),
    },
    classRows,
  };
}
