import type { ReactNode } from 'react';
import type { Preview } from '../../formats/read/preview.ts';
import { type ColumnRole, ROLES_OF_KIND, type TableKind } from '../../formats/read/reading.ts';
import { type Choice, Select, TextField } from '../ui/index.ts';
import type { HintProps } from './options.tsx';

const ROLE_LABELS: Record<ColumnRole, string> = {
  depth: 'Measured depth',
  time: 'Time',
  top: 'Top depth',
  base: 'Base depth',
  curve: 'Curve',
  zone: 'Zone name',
  label: 'Rock',
  inclination: 'Inclination',
  azimuth: 'Azimuth',
  well: 'Well name',
  ignore: 'Leave out',
};

function roleChoices(kind: TableKind): Choice<ColumnRole>[] {
  const { needs, may } = ROLES_OF_KIND[kind];
  return [...needs.flat(), ...may, 'ignore' as const].map((value) => ({ value, label: ROLE_LABELS[value] }));
}

/** Giving one column a role that only one can have takes it from the others. */
function withRole(roles: ColumnRole[], column: number, role: ColumnRole, kind: TableKind): ColumnRole[] {
  const isShared =
    role === 'curve' ||
    role === 'ignore' ||
    role === 'zone' ||
    (role === 'top' && kind === 'tops' && !roles.includes('zone'));
  const rivals: ColumnRole[] = isShared
    ? []
    : role === 'depth' || role === 'time'
      ? ['depth', 'time']
      : [role];
  return roles.map((own, at) =>
    at === column ? role : rivals.includes(own) ? (kind === 'logs' ? 'curve' : 'ignore') : own,
  );
}

/** The first rows, under a control for what each column is. */
export function ColumnTable({ preview, hints, onChange }: HintProps & { preview: Preview }): ReactNode {
  const { columns, rows, table, declaredCurves } = preview;
  if (columns.length === 0) return null;
  // The preview may not yet show a kind that was chosen a moment ago.
  const kind = hints.kind ?? table?.kind ?? 'logs';
  const names = columns.map(({ name }, column) => hints.names?.[column] ?? name);
  const roles = columns.map(({ role }, column) => hints.roles?.[column] ?? role ?? 'curve');
  const rename = (column: number, name: string): void => onChange({ names: names.with(column, name.trim()) });
  const mustAssign =
    !table && declaredCurves.length > 0 && declaredCurves.length !== columns.length && columns.length < 300;
  const isNamedByUser = table !== undefined || declaredCurves.length === 0;

  const nameControl = (column: number): ReactNode => {
    const label = `Name of column ${column + 1}`;
    if (mustAssign) {
      const options = [...new Set(declaredCurves)].map((value) => ({ value, label: value }));
      const choices =
        columns.length > declaredCurves.length
          ? [...options, { value: `COLUMN_${column + 1}`, label: 'Not declared' }]
          : options;
      return (
        <Select
          label={label}
          hideLabel
          value={names[column]}
          options={choices}
          onChange={(name) => rename(column, name)}
        />
      );
    }
    if (!isNamedByUser) return names[column];
    return (
      <TextField
        label={label}
        hideLabel
        lazy
        placeholder="Name"
        value={names[column]}
        onChange={(name) => rename(column, name)}
      />
    );
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling region must be reachable by keyboard
    <section className="import-preview-scroll" aria-label="First rows" tabIndex={0}>
      <table className="import-preview-table">
        <thead>
          <tr>
            {columns.map(({ unit }, column) => (
              <th key={column} scope="col" data-role={roles[column]}>
                {table && (
                  <Select
                    label={`Column ${column + 1} holds`}
                    hideLabel
                    value={roles[column]}
                    options={roleChoices(kind)}
                    onChange={(role) => onChange({ kind, roles: withRole(roles, column, role, kind) })}
                  />
                )}
                {nameControl(column)}
                {unit && <div className="muted small">{unit}</div>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {roles.map((role, column) => (
                <td key={column} data-role={role}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
