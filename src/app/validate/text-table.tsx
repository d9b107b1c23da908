import type { ReactNode } from 'react';
import { csvText } from '../../formats/write/csv.ts';
import { safeStem } from '../../formats/write/file-names.ts';
import type { TextTable } from '../../workflows/study-tables.ts';
import { Button, download, Panel } from '../ui/index.ts';

/** A table whose first column names its rows, and whose others hold figures. */
export function TextTablePanel({ title, note, columns, rows }: TextTable): ReactNode {
  const save = (): void =>
    download(`${safeStem(title)}.csv`, new Blob([csvText(columns, rows)], { type: 'text/csv' }));
  const figures = [...columns.keys()].slice(1);
  return (
    <Panel
      className="validate-wide"
      title={title}
      flush
      actions={
        <Button variant="ghost" onClick={save}>
          Save CSV
        </Button>
      }
    >
      <table className="table" aria-label={title}>
        <thead>
          <tr>
            <th>{columns[0]}</th>
            {figures.map((column) => (
              <th key={column} className="number">
                {columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells[0]}>
              <th scope="row">{cells[0]}</th>
              {figures.map((column) => (
                <td key={column} className="number">
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small validate-note">{note}</p>
    </Panel>
  );
}
