import { familyOf } from '../../wells/families.ts';
import type { ColumnName } from './cell-blocks.ts';
import { suggests, wordsOf } from './column-roles.ts';
import { isNumber, parseUngrouped } from './numbers.ts';
import type { ColumnRole, ReadHints, TableKind } from './reading.ts';
import { TableSample } from './table-sample.ts';
import { isTime } from './times.ts';

export interface Meaning {
  kind: TableKind;
  roles: ColumnRole[];
}

/** The columns whose names and cells suggest a role. */
interface Found {
  well?: number;
  depth?: number;
  top?: number;
  base?: number;
  inclination?: number;
  azimuth?: number;
  zones: number[];
  labels: number[];
  /** Filled, and neither the well nor a depth. */
  others: number[];
}

const CASING = /casing|liner|conductor|shoe|\bcsg\b/i;

/** What a table holds and which column is which, from its names and first rows. Needed roles may be left unfilled. */
export function guessMeaning(
  columns: readonly ColumnName[],
  rows: readonly string[][],
  hints: Pick<ReadHints, 'kind' | 'isGrowing'>,
): Meaning {
  const sample = new TableSample(columns, rows);
  const found = findColumns(sample);
  const kind = hints.kind ?? guessKind(sample, found);
  return {
    kind,
    roles: kind === 'logs' ? logRoles(sample, found, hints.isGrowing) : tableRoles(kind, sample, found),
  };
}

function findColumns(sample: TableSample): Found {
  // A column called API may be an identifier or a gamma ray.
  const isGamma = (column: number): boolean =>
    /^api$/i.test(sample.names[column]) && sample.mostly(column, (cell) => parseUngrouped(cell) < 1e5);
  const [well] = sample.named('well', (column) => !isGamma(column));
  const [depth, top, base, inclination, azimuth] = (
    ['depth', 'top', 'base', 'inclination', 'azimuth'] as const
  ).map((role) => sample.numeric(role));
  const zones = sample.named(
    'zone',
    (column) => sample.isText(column) || !suggests(sample.names[column], 'top'),
  );
  const others = sample.where(
    (column) => ![well, top ?? depth, base].includes(column) && sample.isFilled(column),
  );
  return { well, depth, top, base, inclination, azimuth, zones, labels: sample.named('label'), others };
}

function guessKind(sample: TableSample, found: Found): TableKind {
  const { well, depth, top, base, inclination, azimuth, zones, labels, others } = found;
  const changesEveryRow = (columns: number[]): boolean =>
    columns.length > 0 && sample.changeShare(well === undefined ? columns : [well, ...columns]) > 0.5;
  // In a survey, VS is the vertical section and not a shear velocity.
  const logs = sample.where(
    (column, name) => familyOf(name) !== undefined && !/^vs/i.test(name) && !sample.isText(column),
  );
  const hasLogs = logs.length > 0;
  const hasDepth = (top ?? depth) !== undefined;

  const strings = others.filter((column) => sample.mostly(column, (cell) => CASING.test(cell)));
  const isShoeList =
    !hasLogs &&
    labels.length === 0 &&
    sample.rows.length < 300 &&
    sample.names.some((name) => CASING.test(name));
  if (hasDepth && (changesEveryRow(strings) || isShoeList)) return 'casing';
  if (hasDepth && base !== undefined && (depth === undefined || !hasLogs)) {
    const isZoned = zones.length > 0 && labels.every((column) => /desc|code/i.test(sample.names[column]));
    return isZoned ? 'tops' : 'intervals';
  }
  if (hasLogs && depth !== undefined) return 'logs';
  const labelsOutrankZones = labels.some((column) => !/desc|code/i.test(sample.names[column]));
  if (hasDepth && !labelsOutrankZones && changesEveryRow(zones)) return 'tops';
  if (depth !== undefined && inclination !== undefined && azimuth !== undefined) return 'survey';
  if (depth === undefined && top !== undefined) return labels.length > 0 ? 'intervals' : 'tops';
  return !hasDepth && !hasLogs && isTopsByColumn(sample, found) ? 'tops' : 'logs';
}

/** One row per well and one column per top, with depths that grow along the row. */
function isTopsByColumn(sample: TableSample, { well, others }: Found): boolean {
  const isRising = (cells: string[]): boolean =>
    others
      .map((column) => parseUngrouped(cells[column] ?? ''))
      .filter((depth) => depth >= 0)
      .every(
        (depth, position, depths) => depth < 50_000 && (position === 0 || depth >= depths[position - 1]),
      );
  const isTop = (column: number): boolean =>
    sample.isNumeric(column) &&
    !/^(x|y|z|kb|r?kb .*|(lat|lon|elev)\w*|easting|northing)$/.test(wordsOf(sample.names[column]));
  return (
    well !== undefined &&
    others.length > 1 &&
    others.every(isTop) &&
    sample.changeShare([well]) === 1 &&
    sample.rows.every(isRising)
  );
}

function tableRoles(kind: Exclude<TableKind, 'logs'>, sample: TableSample, found: Found): ColumnRole[] {
  const { well, depth, top = depth, base, inclination, azimuth, zones, labels, others } = found;
  if (kind === 'survey') return sample.roles('ignore', { well, depth, inclination, azimuth });
  if (kind === 'casing') return sample.roles('ignore', { well, depth: base ?? depth ?? top });
  const texts = others.filter((column) => sample.isText(column));
  // A column of any name will do where there is no other to choose.
  const [unnamed] = [texts, others].find((columns) => columns.length === 1) ?? [];
  if (kind === 'intervals') return sample.roles('ignore', { well, top, base, label: labels[0] ?? unnamed });
  if (top === undefined) return sample.roles('ignore', { well, top: texts.length > 0 ? [] : others });
  // A table may give the group beside the formation. Other name columns repeat the first.
  const levels = zones.filter((column) =>
    /^(group|formation|member)( name)?$/.test(wordsOf(sample.names[column])),
  );
  return sample.roles('ignore', {
    well,
    top,
    base,
    zone: levels.length > 1 ? levels : (zones[0] ?? unnamed),
  });
}

function logRoles(sample: TableSample, { well, depth }: Found, isGrowing = false): ColumnRole[] {
  const times = sample.named(
    'time',
    (column) => sample.rows.length === 0 || sample.mostly(column, (cell) => isNumber(cell) || isTime(cell)),
  );
  const [bitDepth] = sample.where((_, name) => /^(bit ?(depth|dep|pos\w*)|dbtm)\b/.test(wordsOf(name)));
  // A rig's record by time stands still in depth between stands; a log by depth may carry a time stamp all the same.
  const isTimeRather = (time: number, ofHole: number): boolean =>
    isGrowing
      ? time < ofHole && !/^date$/i.test(sample.names[time])
      : sample.changeShare(times) > 0.9 &&
        (sample.changeShare([ofHole]) < 0.95 || (bitDepth !== undefined && time < ofHole));
  const isByTime = times.length > 0 && (depth === undefined || isTimeRather(times[0], depth));
  // A data frame is saved with its row numbers in a first column that has no name.
  const isRowNumbers = (column: number, name: string): boolean =>
    column === 0 &&
    /^(|Unnamed: 0)$/.test(name) &&
    sample.names.some(Boolean) &&
    sample.cells(0).every((cell) => /^\d+$/.test(cell));
  return sample.roles('curve', {
    well: well ?? sample.where((column, name) => wordsOf(name) === 'name' && sample.isText(column))[0],
    ...(isByTime ? { time: times[0] } : { depth: depth ?? bitDepth }),
    ignore: sample.where(
      (column, name) => isRowNumbers(column, name) || (name === '' && !sample.isFilled(column)),
    ),
  });
}
