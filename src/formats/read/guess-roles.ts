import { familyOf } from '../../wells/families.ts';
import type { ColumnName } from './cell-blocks.ts';
import { rolesOfName, suggests, wordsOf } from './column-roles.ts';
import { isMissingWord, isNumber, parseUngrouped } from './numbers.ts';
import type { ColumnRole, TableKind } from './reading.ts';
import { isTime } from './times.ts';

export interface Meaning {
  kind: TableKind;
  roles: ColumnRole[];
}

/** What each kind of table uses. Of each inner list it needs one. */
export const ROLES_OF_KIND: Record<TableKind, { needs: ColumnRole[][]; may: ColumnRole[] }> = {
  logs: { needs: [['depth', 'time'], ['curve']], may: ['well'] },
  tops: { needs: [['top']], may: ['well', 'zone', 'base'] },
  intervals: { needs: [['top'], ['label']], may: ['well', 'base'] },
  survey: { needs: [['depth'], ['inclination'], ['azimuth']], may: ['well'] },
  casing: { needs: [['depth']], may: ['well'] },
};

const CASING = /casing|liner|conductor|shoe|\bcsg\b/i;

/** The first rows of a table, asked which column could play a role. */
class Sample {
  readonly columns: readonly ColumnName[];
  readonly rows: readonly string[][];

  constructor(columns: readonly ColumnName[], rows: readonly string[][]) {
    this.columns = columns;
    this.rows = rows.filter((cells) => cells.some((cell) => cell !== ''));
  }

  cells(column: number): string[] {
    return this.rows.map((cells) => cells[column] ?? '').filter((cell) => !isMissingWord(cell));
  }

  mostly(column: number, test: (cell: string) => boolean): boolean {
    const cells = this.cells(column);
    return cells.filter(test).length > cells.length / 2;
  }

  /** The columns named like `role` that pass `test`, the likeliest first. */
  named(role: ColumnRole, test: (column: number) => boolean): number[] {
    return this.columns
      .flatMap(({ name }, column) => {
        const match = rolesOfName(name).find((candidate) => candidate.role === role);
        return match && test(column) ? [{ column, rank: match.rank }] : [];
      })
      .sort((first, second) => first.rank - second.rank)
      .map(({ column }) => column);
  }

  numeric(role: ColumnRole): number | undefined {
    return this.named(role, (column) => this.rows.length === 0 || this.mostly(column, isNumber))[0];
  }

  /** The share of rows that differ from the one above in any of `columns`. */
  changeShare(columns: readonly number[]): number {
    const changes = this.rows.filter(
      (cells, row) => row > 0 && columns.some((at) => cells[at] !== this.rows[row - 1][at]),
    );
    return this.rows.length < 2 ? 1 : changes.length / (this.rows.length - 1);
  }

  roles(otherwise: ColumnRole, chosen: Partial<Record<ColumnRole, number | number[]>>): ColumnRole[] {
    const roles = this.columns.map(() => otherwise);
    for (const [role, columns] of Object.entries(chosen))
      for (const column of [columns ?? []].flat())
        if (roles[column] === otherwise) roles[column] = role as ColumnRole;
    return roles;
  }
}

/** What a table holds and which column is which, from its names and first rows. Needed roles may be left unfilled. */
export function guessMeaning(
  columns: readonly ColumnName[],
  rows: readonly string[][],
  given?: TableKind,
): Meaning {
  const sample = new Sample(columns, rows);
  const isFilled = (column: number): boolean => sample.rows.length === 0 || sample.cells(column).length > 0;
  const isText = (column: number): boolean => isFilled(column) && !sample.mostly(column, isNumber);
  const [well] = sample.named('well', (column) => isFilled(column) && !isMeasurement(sample, column));
  const [depth, top, base, inclination, azimuth] = (
    ['depth', 'top', 'base', 'inclination', 'azimuth'] as const
  ).map((role) => sample.numeric(role));
  const start = top ?? depth;
  const zones = sample.named(
    'zone',
    (column) =>
      isFilled(column) && column !== start && (isText(column) || !suggests(columns[column].name, 'top')),
  );
  const labels = sample.named('label', isFilled);
  const hasLogs = columns.some(({ name }, column) => familyOf(name) !== undefined && isFilled(column));
  const others = columns
    .map((_, column) => column)
    .filter((column) => ![well, start, base].includes(column) && isFilled(column));

  const guessKind = (): TableKind => {
    const namesCasing = others.some((column) => sample.mostly(column, (cell) => CASING.test(cell)));
    if (
      start !== undefined &&
      !hasLogs &&
      (namesCasing ||
        (columns.some(({ name }) => /shoe|casing/i.test(name)) &&
          sample.rows.length < 300 &&
          labels.length === 0))
    )
      return 'casing';
    if (base !== undefined && (top !== undefined || (depth !== undefined && !hasLogs))) {
      const isZoned = zones.length > 0 && labels.every((column) => /desc|code/i.test(columns[column].name));
      if (isZoned) return 'tops';
      if (!hasLogs || depth === undefined) return 'intervals';
    }
    if (hasLogs) return 'logs';
    if (
      start !== undefined &&
      zones.length > 0 &&
      sample.changeShare(well === undefined ? zones : [well, ...zones]) > 0.5
    )
      return 'tops';
    if (depth !== undefined && inclination !== undefined && azimuth !== undefined) return 'survey';
    if (depth === undefined && top !== undefined && labels.length > 0) return 'intervals';
    return start === undefined && well !== undefined && isTopsByColumn(sample, well, others)
      ? 'tops'
      : 'logs';
  };

  const kind = given ?? guessKind();
  const only = (candidates: number[]): number | undefined =>
    candidates.length === 1 ? candidates[0] : undefined;
  const unnamed = only(others.filter(isText)) ?? only(others);
  const roles: Record<TableKind, () => ColumnRole[]> = {
    logs: () =>
      logRoles(
        sample,
        well ??
          sample.named('zone', (column) => wordsOf(columns[column].name) === 'name' && isText(column))[0],
        depth,
      ),
    tops: () =>
      start === undefined
        ? sample.roles('ignore', { well, top: others.filter((column) => !isText(column)) })
        : sample.roles('ignore', {
            well,
            top: start,
            base,
            zone: zones.length > 0 ? zoneLevels(sample, zones) : unnamed,
          }),
    intervals: () => sample.roles('ignore', { well, top: start, base, label: labels[0] ?? unnamed }),
    survey: () => sample.roles('ignore', { well, depth, inclination, azimuth }),
    casing: () => sample.roles('ignore', { well, depth: base ?? depth ?? top }),
  };
  return { kind, roles: roles[kind]() };
}

/** A column called `API` may be an identifier or a gamma ray. */
function isMeasurement(sample: Sample, column: number): boolean {
  return (
    /^api$/i.test(sample.columns[column].name) && sample.mostly(column, (cell) => parseUngrouped(cell) < 1e5)
  );
}

/** A table may give the group beside the formation. Other name columns repeat the first. */
function zoneLevels(sample: Sample, zones: number[]): number[] {
  const levels = zones.filter((column) =>
    /^(group|formation|member)( name)?$/.test(wordsOf(sample.columns[column].name)),
  );
  return levels.length > 1 ? levels : [zones[0]];
}

/** One row per well and one column per top, with depths that grow along the row. */
function isTopsByColumn(sample: Sample, well: number, others: number[]): boolean {
  const isRising = (cells: string[]): boolean =>
    others
      .map((column) => parseUngrouped(cells[column] ?? ''))
      .filter((depth) => depth >= 0)
      .every(
        (depth, position, depths) => depth < 50_000 && (position === 0 || depth >= depths[position - 1]),
      );
  const isDepths = (column: number): boolean =>
    sample.mostly(column, isNumber) &&
    !/^(x|y|z|kb|td|lat|lon|east|north|elev)/i.test(
      sample.columns[column].name.length > 9 ? '' : sample.columns[column].name,
    );
  return (
    others.length > 1 &&
    others.every(isDepths) &&
    sample.changeShare([well]) === 1 &&
    sample.rows.every(isRising)
  );
}

function logRoles(sample: Sample, well: number | undefined, depth: number | undefined): ColumnRole[] {
  const times = sample.named(
    'time',
    (column) => sample.rows.length === 0 || sample.mostly(column, (cell) => isNumber(cell) || isTime(cell)),
  );
  const bitDepth = sample.columns.findIndex(({ name }) =>
    /^(bit ?(depth|dep|pos\w*)|dbtm)\b/.test(wordsOf(name)),
  );
  // A rig's record by time stands still in depth between stands; a log by depth may carry a time stamp all the same.
  const isByTime =
    times.length > 0 &&
    (depth === undefined ||
      (sample.changeShare(times) > 0.9 &&
        (sample.changeShare([depth]) < 0.95 || (bitDepth >= 0 && times[0] < depth))));
  const index = isByTime ? { time: times[0] } : { depth: depth ?? (bitDepth < 0 ? undefined : bitDepth) };
  // A data frame is saved with its row numbers in a first column that has no name.
  const ignore = sample.columns.flatMap(({ name }, column) => {
    const isRowNumbers =
      column === 0 && /^(|Unnamed: 0)$/.test(name) && sample.columns.some((other) => other.name !== '');
    return (isRowNumbers && sample.cells(0).every((cell) => /^\d+$/.test(cell))) ||
      (name === '' && sample.cells(column).length === 0)
      ? [column]
      : [];
  });
  return sample.roles('curve', { well, ...index, ignore });
}
