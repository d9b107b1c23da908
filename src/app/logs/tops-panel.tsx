import { least } from 'd3';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDepth } from '../../plots/tracks/depth-axis.ts';
import type { Layout } from '../../plots/tracks/layout.ts';
import { zoneLevels } from '../../plots/tracks/log-plot.ts';
import { levelName } from '../../plots/tracks/readings.ts';
import type { Field, PreparedWell } from '../../wells/field.ts';
import { zoneName } from '../../wells/zones.ts';
import { useProject } from '../stores/project.ts';
import { showInLogs } from '../stores/view.ts';
import { Button, IconButton, Section, Select, TextField } from '../ui/index.ts';
import { DepthField } from './depth-field.tsx';
import { editWell } from './edit-history.ts';
import { useLogsView } from './logs-view.ts';
import type { PlotTool } from './viewer/plot-tool.ts';

const GRAB_PIXELS = 5;

/** The levels at which any well has zones. */
export function fieldLevels(wells: PreparedWell[]): string[] {
  return [...new Set(wells.flatMap(zoneLevels))];
}

function useTopLevel(field: Field, well: PreparedWell): { level: string; levels: string[] } {
  const levels = [...new Set([...fieldLevels(field.wells), 'ZONE'])];
  const chosen = useLogsView((view) => view.topLevel);
  return { levels, level: levels.find((level) => level === chosen) ?? zoneLevels(well).at(-1) ?? levels[0] };
}

/** `from` is the depth of the top that this one replaces; a null `depth` only removes that. */
function pickTop(
  well: PreparedWell,
  level: string,
  name: string,
  from: number | null,
  depth: number | null,
): void {
  editWell('pickedTops', well.id, (picks = []) => [...picks, { level, name, from, depth }]);
}

/** While a name is waiting, a press places it; otherwise a press on a top drags that. */
export function useTopsTool(field: Field, well: PreparedWell, unit: Layout['depthUnit']): PlotTool {
  const { level } = useTopLevel(field, well);
  const waiting = zoneName(useLogsView((view) => view.topName));
  const zones = well.zones[level] ?? [];
  return (from) => {
    const distance = ({ top }: { top: number }): number => Math.abs(top - from.depth);
    const held = least(
      zones.filter((zone) =>
        waiting ? zone.name === waiting : distance(zone) <= GRAB_PIXELS * from.metresPerPixel,
      ),
      distance,
    );
    const name = waiting || held?.name;
    if (!name) return null;
    return {
      cursor: waiting ? 'copy' : 'row-resize',
      preview: ({ depth }) => ({
        top: depth,
        base: depth,
        label: `${name} at ${formatDepth(depth, unit)} ${unit}`,
      }),
      commit({ depth }) {
        const within = Math.min(well.depth[well.depth.length - 1], Math.max(well.depth[0], depth));
        if (waiting || depth !== from.depth) pickTop(well, level, name, held?.top ?? null, within);
        useLogsView.setState({ topName: '' });
      },
    };
  };
}

export function TopsPanel({ field, well }: { field: Field; well: PreparedWell }): ReactNode {
  const { level, levels } = useTopLevel(field, well);
  const topName = useLogsView((view) => view.topName);
  const isEdited = useProject(({ settings }) => Object.hasOwn(settings.pickedTops, well.id));
  const zones = well.zones[level] ?? [];
  const elsewhere = [
    ...new Set(field.wells.flatMap((other) => other.zones[level]?.map(({ name }) => name) ?? [])),
  ]
    .filter((name) => !zones.some((zone) => zone.name === name))
    .sort();
  const setName = (name: string): void => useLogsView.setState({ topName: name, topLevel: level });
  const name = zoneName(topName);
  return (
    <>
      <Section title="Pick a top">
        {levels.length > 1 && (
          <Select
            label="Level"
            value={level}
            options={levels.map((value) => ({ value, label: levelName(value) }))}
            onChange={(topLevel) => useLogsView.setState({ topLevel })}
          />
        )}
        <TextField
          label="Name of the top"
          value={topName}
          onChange={setName}
          hint={
            name
              ? `Click the tracks to place ${name}.`
              : 'Give a name, then click the tracks. Drag a top to move it.'
          }
        />
        {elsewhere.length > 0 && (
          <Select
            label="Or a top of another well"
            value={topName}
            options={[{ value: '', label: '' }, ...elsewhere.map((value) => ({ value, label: value }))]}
            onChange={setName}
          />
        )}
      </Section>
      <Section
        title="Tops in this well"
        actions={
          isEdited && <Button onClick={() => editWell('pickedTops', well.id, () => undefined)}>Reset</Button>
        }
      >
        {zones.length === 0 && (
          <p className="muted">None yet. Pick one above, or add a table of tops on the Data screen.</p>
        )}
        <ul className="logs-list" aria-label="Tops">
          {zones.map((zone) => (
            <li key={`${zone.name} ${zone.top}`} className="logs-list-row logs-top">
              <button type="button" className="logs-list-name" onClick={() => showInLogs(well.id, zone.top)}>
                <span className="truncate">{zone.name}</span>
              </button>
              <DepthField
                label={`Top of ${zone.name}`}
                hideLabel
                metres={zone.top}
                limits={{
                  top: Math.min(0, well.depth[0]),
                  base: Math.max(zone.top, well.depth[well.depth.length - 1]),
                }}
                onChange={(depth) => pickTop(well, level, zone.name, zone.top, depth)}
              />
              <IconButton
                icon={Trash2}
                label={`Remove the top of ${zone.name}`}
                onClick={() => pickTop(well, level, zone.name, zone.top, null)}
              />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
