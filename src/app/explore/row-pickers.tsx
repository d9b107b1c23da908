import { mean, rollup, sort } from 'd3';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { familyById } from '../../wells/families.ts';
import type { Field, PreparedWell } from '../../wells/field.ts';
import { entryOf } from '../../wells/field-settings.ts';
import { curveKeys } from '../../workflows/choose-curves.ts';
import { isDrilling, proposeCurves, rowsWithAll } from '../../workflows/facies/facies-curves.ts';
import { Button, Checkbox, countOf, Popover, Select } from '../ui/index.ts';
import { changeSetup, exploreSetup } from './explore-store.ts';
import { formatShare } from './format.ts';

interface PickerProps {
  label: string;
  summary: string;
  items: { id: string; name: string; note?: string }[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
  /** Controls above the list. */
  children: ReactNode;
}

/** A button that says what is chosen, and opens a list to tick. */
function Picker({ label, summary, items, chosen, onChange, children }: PickerProps): ReactNode {
  const toggle = (toggled: string, isOn: boolean): void =>
    onChange(items.map(({ id }) => id).filter((id) => (id === toggled ? isOn : chosen.includes(id))));
  const trigger = (
    <Button className="explore-picker" title={summary}>
      <span className="muted">{label}</span>
      <span className="grow truncate">{summary}</span>
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <Popover label={label} trigger={trigger}>
      <div className="row">{children}</div>
      <div className="explore-ticks">
        {items.map(({ id, name, note }) => (
          <div key={id} className="row">
            <Checkbox label={name} checked={chosen.includes(id)} onChange={(isOn) => toggle(id, isOn)} />
            <span className="grow muted small number">{note}</span>
          </div>
        ))}
      </div>
    </Popover>
  );
}

export function levelsOf(wells: PreparedWell[]): string[] {
  return [...new Set(wells.flatMap(({ zones }) => Object.keys(zones)))].sort();
}

/** From shallow to deep, by the mean depth of their tops. */
export function zoneNamesOf(wells: PreparedWell[], level: string): string[] {
  const zones = wells.flatMap((well) => entryOf(well.zones, level) ?? []);
  const tops = rollup(
    zones,
    (same) => mean(same, ({ top }) => top),
    ({ name }) => name,
  );
  return sort(tops.keys(), (name) => tops.get(name));
}

export function levelName(level: string): string {
  return level[0] + level.slice(1).toLowerCase();
}

export function WellPicker({ field, wells }: { field: Field; wells: PreparedWell[] }): ReactNode {
  const isAll = wells.length === field.wells.length;
  const some = wells.length === 1 ? wells[0].name : `${wells.length} of ${field.wells.length}`;
  return (
    <Picker
      label="Wells"
      summary={isAll && wells.length > 1 ? `All ${wells.length}` : some}
      items={field.wells.map(({ id, name, depth }) => ({ id, name, note: countOf(depth.length, 'row') }))}
      chosen={wells.map(({ id }) => id)}
      onChange={(ids) => changeSetup({ wellIds: ids.length === field.wells.length ? null : ids })}
    >
      <Button onClick={() => changeSetup({ wellIds: null })}>All</Button>
      <Button onClick={() => changeSetup({ wellIds: [] })}>None</Button>
    </Picker>
  );
}

export function ZonePicker({ wells }: { wells: PreparedWell[] }): ReactNode {
  const { zones } = exploreSetup.useValue();
  const levels = levelsOf(wells);
  const [preferred, setPreferred] = useState<string | null>(null);
  const level = zones?.level ?? levels.find((known) => known === preferred) ?? levels[0];
  const names = zoneNamesOf(wells, level);
  if (level === undefined) return null;
  const changeLevel = (next: string): void => {
    setPreferred(next);
    changeSetup({ zones: null });
  };
  return (
    <Picker
      label="Zones"
      summary={zones ? zones.names.join(', ') : 'All depths'}
      items={names.map((name) => ({ id: name, name }))}
      chosen={zones?.names ?? []}
      onChange={(chosen) => changeSetup({ zones: chosen.length > 0 ? { level, names: chosen } : null })}
    >
      {levels.length > 1 && (
        <Select
          hideLabel
          label="Level of tops"
          value={level}
          options={levels.map((value) => ({ value, label: levelName(value) }))}
          onChange={changeLevel}
        />
      )}
      <Button onClick={() => changeSetup({ zones: null })}>All depths</Button>
    </Picker>
  );
}

/** The curves that the user chose and the wells have, or else the usual rock logs. */
export function useChosenCurves(wells: PreparedWell[]): string[] {
  const { curves } = exploreSetup.useValue();
  return useMemo(
    () => curves?.filter((key) => wells.some(({ logs }) => Object.hasOwn(logs, key))) ?? proposeCurves(wells),
    [curves, wells],
  );
}

export function CurvePicker({ wells }: { wells: PreparedWell[] }): ReactNode {
  const curves = useChosenCurves(wells);
  const rows = wells.reduce((sum, { depth }) => sum + depth.length, 0);
  const items = useMemo(
    () =>
      sort(curveKeys(wells), isDrilling).map((id) => {
        const share = rowsWithAll(wells, [id]) / rows;
        const family = familyById(id);
        return {
          id,
          share,
          name: family ? `${id}, ${family.name.toLowerCase()}` : id,
          note: formatShare(share),
        };
      }),
    [wells, rows],
  );
  const complete = useMemo(() => rowsWithAll(wells, curves) / rows, [wells, curves, rows]);
  const drilling = items.filter(({ id, share }) => isDrilling(id) && share >= 0.5).map(({ id }) => id);
  return (
    <>
      <Picker
        label="Curves"
        summary={curves.join(', ') || 'None'}
        items={items}
        chosen={curves}
        onChange={(chosen) => changeSetup({ curves: chosen })}
      >
        <Button onClick={() => changeSetup({ curves: null })}>Usual logs</Button>
        {drilling.length > 0 && (
          <Button onClick={() => changeSetup({ curves: [...new Set([...curves, ...drilling])] })}>
            Add drilling parameters
          </Button>
        )}
      </Picker>
      {complete < 0.95 && (
        <span className="field-hint">
          {formatShare(complete)} of rows have all of these. The others are placed from what they have.
        </span>
      )}
    </>
  );
}
