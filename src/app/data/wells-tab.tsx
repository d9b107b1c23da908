import { sum } from 'd3';
import { Trash2 } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import type { Coverage } from '../../wells/coverage.ts';
import { FAMILIES, type Family } from '../../wells/families.ts';
import type { PreparedField } from '../../workflows/prepare-field.ts';
import { Depths } from '../logs/depth-field.tsx';
import { useCurrentWell, useFieldState } from '../stores/field.ts';
import { removeImports } from '../stores/imports.ts';
import { setCurrentWell } from '../stores/view.ts';
import { countOf, IconButton, Screen, Spacer } from '../ui/index.ts';
import { useLongList } from './long-list.tsx';
import { WellDetails } from './well-details.tsx';

export function familiesIn({ reports }: PreparedField): Family[] {
  const present = new Set(
    reports.flatMap(({ curves }) => curves.map(({ family, median }) => median !== null && family)),
  );
  return FAMILIES.filter(({ id }) => present.has(id));
}

function CoverageCell({
  coverage,
  withheld,
}: {
  coverage?: Coverage | null;
  withheld?: string | null;
}): ReactNode {
  if (!coverage) {
    return withheld ? (
      <td className="data-cell" data-withheld title={withheld}>
        held
      </td>
    ) : (
      <td className="data-cell muted">–</td>
    );
  }
  // Only a curve without a gap reads 100, and only an absent one reads nothing.
  const percent = Math.max(1, Math.floor(100 * coverage.share));
  return (
    <td
      className="data-cell"
      style={{ backgroundColor: `color-mix(in srgb, var(--accent) ${6 + percent / 4}%, transparent)` }}
    >
      {percent}
    </td>
  );
}

function deleteWell(field: PreparedField, position: number): void {
  const { runs } = useFieldState.getState();
  removeImports(field.reports[position].runs.map((run) => runs[run]));
}

const WellRow = memo(function WellRow(props: {
  field: PreparedField;
  position: number;
  families: Family[];
  isCurrent: boolean;
}): ReactNode {
  const { field, position, families, isCurrent } = props;
  const { id, name, depth } = field.wells[position];
  const { coverage, curves, labelled } = field.reports[position];
  return (
    <tr className={isCurrent ? 'selected' : undefined}>
      <th scope="row" className="data-name">
        <button
          type="button"
          className="link-button truncate"
          title={name}
          aria-current={isCurrent}
          onClick={() => setCurrentWell(id)}
        >
          {name}
        </button>
      </th>
      <td className="number muted">
        <Depths top={depth[0]} base={depth[depth.length - 1]} decimals={0} />
      </td>
      <CoverageCell coverage={labelled} />
      {families.map((family) => (
        <CoverageCell
          key={family.id}
          coverage={coverage[family.id]}
          withheld={curves.find((curve) => curve.withheld && curve.family === family.id)?.note}
        />
      ))}
      <td className="data-action">
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => deleteWell(field, position)} />
      </td>
    </tr>
  );
});

export function WellsTab({ field }: { field: PreparedField }): ReactNode {
  const { wells } = field;
  const current = Math.max(0, wells.indexOf(useCurrentWell() ?? wells[0]));
  const families = useMemo(() => familiesIn(field), [field]);
  const { shown, search, more } = useLongList(
    [...wells.keys()],
    'Find a well',
    (position) => wells[position].name,
  );
  const toolbar = (
    <>
      {search}
      <span>
        {countOf(wells.length, 'well')}, {wells.filter(({ labels }) => labels).length} labelled,{' '}
        {countOf(
          sum(wells, ({ depth }) => depth.length),
          'row',
        )}
      </span>
      <Spacer />
      <span className="muted small">Percent of each well's rows that have the curve</span>
    </>
  );
  return (
    <Screen toolbar={toolbar} inspector={<WellDetails field={field} position={current} />}>
      <table className="table data-grid" aria-label="Coverage">
        <thead>
          <tr>
            <th className="data-name">Well</th>
            <th className="number">Depths</th>
            <th className="data-cell">
              <span>Labels</span>
            </th>
            {families.map(({ id, name }) => (
              <th key={id} className="data-cell" title={name}>
                <span>{id}</span>
              </th>
            ))}
            <th>
              <span className="visually-hidden">Delete</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((position) => (
            <WellRow
              key={wells[position].id}
              field={field}
              position={position}
              families={families}
              isCurrent={position === current}
            />
          ))}
        </tbody>
      </table>
      {more}
    </Screen>
  );
}
