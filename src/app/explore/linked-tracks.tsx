import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LogData } from '../../plots/tracks/log-plot.ts';
import { COMPACT_LAYOUT, curveTrack, layoutOf, plainTrack } from '../../plots/tracks/templates.ts';
import type { Field, PreparedWell } from '../../wells/field.ts';
import { entryOf } from '../../wells/field-settings.ts';
import { trackLayout } from '../logs/layout/layout-store.ts';
import { LogViewer } from '../logs/viewer/log-viewer.tsx';
import { useSharedSelection } from '../logs/viewer/use-shared-selection.ts';
import { useCurrentWell } from '../stores/field.ts';
import { usePrediction } from '../stores/predictions.ts';
import { setCurrentWell, setSelection, useView } from '../stores/view.ts';
import { countOf, formatCount, IconButton, Select, Toolbar } from '../ui/index.ts';
import { useExploreView } from './explore-store.ts';
import { useClusterColumn } from './facies-store.ts';

/** The current well's tracks, beside a plot whose selection they share. */
export function LinkedTracks({ field }: { field: Field }): ReactNode {
  const well = useCurrentWell();
  const selection = useView((view) => view.selection);
  if (!well) return null;
  const selectedIn = (id: string): number => (selection && entryOf(selection.rows, id)?.length) ?? 0;
  const total = field.wells.reduce((sum, { id }) => sum + selectedIn(id), 0);
  const options = field.wells.map(({ id, name }) => ({
    value: id,
    label: selectedIn(id) > 0 ? `${name} (${formatCount(selectedIn(id))})` : name,
  }));
  return (
    <div className="explore-tracks">
      <Toolbar>
        <Select
          hideLabel
          label="Well on the tracks"
          value={well.id}
          options={options}
          onChange={setCurrentWell}
        />
        <output className="grow truncate muted small" title={selection?.source}>
          {selection ? `${countOf(total, 'row')} selected` : 'Shift-drag selects depths'}
        </output>
        {selection && <IconButton icon={X} label="Clear the selection" onClick={() => setSelection(null)} />}
      </Toolbar>
      <WellTracks key={well.id} field={field} well={well} />
    </div>
  );
}

/** Gamma ray and density-neutron, or for a well without them its first two curves. */
function curveTracksOf({ logs }: PreparedWell): typeof COMPACT_LAYOUT.tracks {
  const usual = COMPACT_LAYOUT.tracks.filter(({ curves }) =>
    curves.some(({ curve }) => Object.hasOwn(logs, curve)),
  );
  return usual.length > 0
    ? usual
    : Object.keys(logs)
        .slice(0, 2)
        .map((key) => curveTrack(`curve ${key}`, [key]));
}

const NARROW_TRACK = 38;

function WellTracks({ field, well }: { field: Field; well: PreparedWell }): ReactNode {
  const prediction = usePrediction(well.id);
  const clusters = useClusterColumn(well);
  const { depthUnit } = trackLayout.useValue();
  const request = useExploreView((view) => view.focus);
  const focus = request?.wellId === well.id ? request : null;
  const layout = useMemo(() => {
    const classes = (['labels', 'prediction', 'columns'] as const).map((kind) => ({
      ...plainTrack(kind),
      width: NARROW_TRACK,
    }));
    return { ...layoutOf(plainTrack('depth'), ...curveTracksOf(well), ...classes), depthUnit };
  }, [well, depthUnit]);
  const data = useMemo(
    (): LogData => ({
      well,
      scheme: field.scheme,
      prediction,
      columns: clusters ? [clusters] : [],
      markers: focus && focus.top === focus.base ? [{ depth: focus.top, label: 'Clicked' }] : [],
    }),
    [well, field.scheme, prediction, clusters, focus],
  );
  return <LogViewer data={data} layout={layout} focus={focus} {...useSharedSelection(well)} />;
}
