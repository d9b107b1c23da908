import { maxIndex } from 'd3';
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { spanOf } from '../../plots/tracks/depth-range.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { setSelection, showInLogs, useView } from '../stores/view.ts';
import { IconButton } from '../ui/index.ts';
import { useSharedSelection } from './viewer/use-shared-selection.ts';

/** Says what is selected, and steps through its intervals in this well, starting from the thickest. */
export function SelectionSteps({ well }: { well: PreparedWell }): ReactNode {
  const source = useView((view) => view.selection?.source);
  const { selection } = useSharedSelection(well);
  const [visited, setVisited] = useState({ selection, at: -1 });
  if (selection.length === 0) return null;
  const at = visited.selection === selection && visited.at >= 0 ? visited.at : maxIndex(selection, spanOf);
  const step = (by: number): void => {
    const next = (at + by + selection.length) % selection.length;
    setVisited({ selection, at: next });
    showInLogs(well.id, selection[next].top, selection[next].base);
  };
  return (
    <span className="logs-selection">
      <button type="button" className="link-button truncate" title={source} onClick={() => step(0)}>
        {source}
      </button>
      {selection.length > 1 && (
        <>
          <span className="muted number">
            {at + 1}/{selection.length}
          </span>
          <IconButton icon={ChevronUp} label="Selected interval above" onClick={() => step(-1)} />
          <IconButton icon={ChevronDown} label="Selected interval below" onClick={() => step(1)} />
        </>
      )}
      <IconButton icon={X} label="Clear the selection" onClick={() => setSelection(null)} />
    </span>
  );
}
