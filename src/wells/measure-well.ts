import { type CurveReport, convertLogs } from './convert-logs.ts';
import { type Coverage, coverageMeter } from './coverage.ts';
import { depthAxis, depthScale } from './depth-axis.ts';
import { FLAGS, type PreparedWell } from './field.ts';
import type { FieldSettings } from './field-settings.ts';
import { fingerprintOf } from './fingerprint.ts';
import { findFlags, holeOf } from './flags.ts';
import type { TableRows } from './match-tables.ts';
import { locationOf, tvdFromCurve } from './position.ts';
import { resolveCurves } from './resolve-curves.ts';
import { tvdFromSurvey } from './trajectory.ts';
import type { Well } from './well.ts';

export interface LogReport {
  /** One for each curve of the source, in its order. */
  curves: CurveReport[];
  /** By key of `PreparedWell.logs`. */
  coverage: Record<string, Coverage>;
  /** Rows with each flag. */
  flagged: Record<keyof typeof FLAGS, number>;
}

/** The part of preparing a well that no label or top changes, and that takes nearly all its time and memory. */
export interface Measurements {
  well: Pick<PreparedWell, 'fingerprint' | 'depth' | 'sourceRows' | 'logs' | 'tvd' | 'location' | 'flags'>;
  report: LogReport;
}

/** The settings that `Measurements` do not depend on. */
const INTERPRETATION = new Set<string>([
  'changePoints',
  'labelShifts',
  'lumps',
  'scheme',
  'corrections',
  'pickedTops',
  'normalisation',
] satisfies (keyof FieldSettings)[]);

/** Whether the same runs and tables give the same `Measurements` under both. Settings compare by identity. */
export function measuresAlike(a: FieldSettings, b: FieldSettings): boolean {
  const others: Record<string, unknown> = b;
  return Object.entries(a).every(([name, value]) => INTERPRETATION.has(name) || value === others[name]);
}

export function measureWell(
  source: Well,
  { survey, casing }: TableRows,
  settings: FieldSettings,
): Measurements {
  const { depth, sourceRows } = depthAxis(source, settings);
  const scale = depthScale(source, settings);
  const { logs, curves } = convertLogs(source, resolveCurves(source, settings), sourceRows);
  const position = source.curves.filter((_, column) => curves[column].role === 'location');
  const shoes = casing.map((shoe) => shoe.depth);
  const flags = findFlags(depth, logs, holeOf(source, scale, shoes), settings.flagLimits);
  const coverageOf = coverageMeter(depth);
  return {
    well: {
      fingerprint: fingerprintOf(depth, logs),
      depth,
      sourceRows,
      logs,
      tvd: survey.length > 0 ? tvdFromSurvey(survey, depth) : tvdFromCurve(position, sourceRows, scale),
      location: locationOf(source, position),
      flags,
    },
    report: {
      curves,
      coverage: Object.fromEntries(Object.entries(logs).map(([key, values]) => [key, coverageOf(values)])),
      flagged: countFlags(flags),
    },
  };
}

function countFlags(flags: Uint8Array): LogReport['flagged'] {
  const combinations = new Uint32Array(256);
  for (let row = 0; row < flags.length; row++) combinations[flags[row]]++;
  const rowsWith = (flag: number): number =>
    combinations.reduce((sum, rows, bits) => sum + (bits & flag ? rows : 0), 0);
  return {
    washout: rowsWith(FLAGS.washout),
    densityCorrection: rowsWith(FLAGS.densityCorrection),
    flatLine: rowsWith(FLAGS.flatLine),
    casing: rowsWith(FLAGS.casing),
  };
}
