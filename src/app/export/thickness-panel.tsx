import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDepth } from '../../plots/tracks/depth-axis.ts';
import { levelName } from '../../plots/tracks/readings.ts';
import type { LithologyInput, WellThickness } from '../../workflows/export/lithology-tables.ts';
import { useComputed } from '../jobs/use-computed.ts';
import { ClassName } from '../scores/class-name.tsx';
import {
  Button,
  Callout,
  Checkbox,
  Panel,
  Popover,
  Segmented,
  Select,
  Spacer,
  Toolbar,
} from '../ui/index.ts';
import { choose, exportChoices } from './export-choices.ts';
import type { Deliverables } from './use-deliverables.ts';
import { useDownload } from './use-download.tsx';

const BASES = [
  { value: 'predicted', label: 'Predicted' },
  { value: 'labelled', label: 'Labelled' },
] as const;

export function ThicknessPanel({
  ready,
  hasLabels,
}: {
  ready: Deliverables | null;
  hasLabels: boolean;
}): ReactNode {
  const { basis } = exportChoices.useValue();
  const lithology = ready?.lithology.wells.length ? ready.lithology : null;
  const { value: wells, error } = useComputed('thicknessOfWells', lithology);
  const { start, isRunning, status } = useDownload('exportTable', 'Exporting a table');
  const [wellId, setWellId] = useState<string | null>(null);
  const shown = wells?.find(({ id }) => id === wellId);
  const actions = (['beds', 'thickness'] as const).map((table) => (
    <Button
      key={table}
      icon={Download}
      disabled={!lithology || isRunning}
      onClick={() => lithology && start({ ...lithology, table })}
    >
      Export {table}
    </Button>
  ));
  return (
    <Panel title="Beds, thickness and net-to-gross" actions={actions} flush className="export-thickness">
      <Toolbar>
        <Select<string | null>
          label="Show"
          value={shown?.id ?? null}
          options={[
            { value: null, label: 'Each well as a whole' },
            ...(wells ?? []).map(({ id, name }) => ({ value: id, label: `Zones of ${name}` })),
          ]}
          onChange={setWellId}
        />
        {hasLabels && (
          <Segmented
            label="Lithology to measure"
            value={basis}
            options={BASES}
            onChange={(value) => choose({ basis: value })}
          />
        )}
        <Spacer />
        {lithology && <NetChoice {...lithology} />}
      </Toolbar>
      {status}
      {error && <Callout tone="danger">{error}</Callout>}
      {ready && !lithology && <Callout>None of the chosen wells has this lithology.</Callout>}
      {lithology && wells && <ThicknessTable {...lithology} measured={wells} shown={shown} />}
    </Panel>
  );
}

function NetChoice({ scheme, netCodes }: LithologyInput): ReactNode {
  const { net } = exportChoices.useValue();
  const names = scheme.classes.filter(({ code }) => netCodes.includes(code)).map(({ name }) => name);
  const trigger = (
    <Button className="export-net">
      <span className="truncate">Net: {names.join(', ') || 'choose the rocks'}</span>
    </Button>
  );
  return (
    <Popover label="Rocks that count as net" trigger={trigger}>
      {scheme.classes.map(({ code, name }) => (
        <Checkbox
          key={code}
          label={name}
          checked={netCodes.includes(code)}
          onChange={(checked) => choose({ net: new Map(net).set(name, checked) })}
        />
      ))}
    </Popover>
  );
}

function ThicknessTable({
  scheme,
  depthUnit,
  measured,
  shown,
}: LithologyInput & { measured: WellThickness[]; shown?: WellThickness }): ReactNode {
  const rows =
    shown?.zones ??
    measured.flatMap(({ name, zones }) => zones.slice(0, 1).map((whole) => ({ ...whole, zone: name })));
  const present = [...scheme.classes.entries()].filter(([position]) =>
    rows.some(({ byClass }) => byClass[position] > 0),
  );
  const lengths = ['Top', 'Base', 'Gross', 'Net'].map((name) => `${name} (${depthUnit})`);
  return (
    <section className="export-table" aria-label="Thickness" tabIndex={0}>
      <table className="table" aria-label="Thickness of each lithology">
        <thead>
          <tr>
            <th scope="col">{shown ? 'Zone' : 'Well'}</th>
            {[...lengths, 'N/G'].map((name) => (
              <th key={name} scope="col" className="number">
                {name}
              </th>
            ))}
            {present.map(([position, rock]) => (
              <th key={position} scope="col" className="number">
                <ClassName {...rock} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ level, zone, top, base, gross, net, netToGross, byClass }, row) => (
            <tr key={row}>
              <th scope="row">
                {zone} <span className="muted small">{level && levelName(level).toLowerCase()}</span>
              </th>
              {[top, base, gross, net].map((metres, column) => (
                <td key={column} className="number">
                  {formatDepth(metres, depthUnit)}
                </td>
              ))}
              <td className="number">
                <b>{netToGross?.toFixed(2) ?? '–'}</b>
              </td>
              {present.map(([position]) => (
                <td key={position} className="number">
                  {byClass[position] > 0 && formatDepth(byClass[position], depthUnit)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
