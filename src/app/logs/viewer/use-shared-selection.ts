import { useMemo } from 'react';
import type { DepthRange } from '../../../plots/tracks/depth-axis.ts';
import { intervalsOfRows, rowsWithin } from '../../../wells/corrections.ts';
import type { PreparedWell } from '../../../wells/field.ts';
import { setSelection, useView } from '../../stores/view.ts';
import type { BodyActions } from './plot-body.tsx';

export function selectDepths({ id, name, depth }: PreparedWell, interval: DepthRange | null): void {
  const [first, end] = interval ? rowsWithin(depth, interval) : [0, 0];
  const rows = Uint32Array.from({ length: end - first }, (_, at) => first + at);
  setSelection(end > first ? { rows: { [id]: rows }, source: `Depths in ${name}` } : null);
}

/** Props for a `LogViewer` that tie it to the selection that crossplots and the embedding share. */
export function useSharedSelection(
  well: PreparedWell,
): Required<Pick<BodyActions, 'selection' | 'onSelect'>> {
  const rows = useView((view) => view.selection?.rows[well.id]);
  return {
    selection: useMemo(() => intervalsOfRows(well.depth, rows ?? []), [well.depth, rows]),
    onSelect: (interval) => selectDepths(well, interval),
  };
}
