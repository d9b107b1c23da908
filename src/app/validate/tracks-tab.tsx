import { type ReactNode, useMemo } from 'react';
import { formatScore } from '../../evaluate/measures.ts';
import type { LogData } from '../../plots/tracks/log-plot.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { ScoredRun } from '../../workflows/scored-run.ts';
import { LogViewer } from '../logs/viewer/log-viewer.tsx';
import { useSharedSelection } from '../logs/viewer/use-shared-selection.ts';
import { type DepthRequest, setCurrentWell } from '../stores/view.ts';
import { Select } from '../ui/index.ts';

/** The well to show, with each run's score there. */
export function WellChoice({ well, runs }: { well: PreparedWell; runs: ScoredRun[] }): ReactNode {
  const options = runs[0].wells.map(({ id, name }) => ({ value: id, label: name }));
  const scores = runs.map(({ wells }) =>
    formatScore(wells.find(({ id }) => id === well.id)?.scores.weightedF1),
  );
  return (
    <>
      <Select label="Well" value={well.id} options={options} onChange={setCurrentWell} />
      <span className="muted grow truncate">Weighted F1 {scores.join(' against ')}</span>
    </>
  );
}

interface TracksTabProps {
  well: PreparedWell;
  runs: ScoredRun[];
  focus: DepthRequest | null;
}

/** A well's logs and labels beside the held-out calls of one or two runs. */
export function TracksTab({ well, runs, focus }: TracksTabProps): ReactNode {
  const data = useMemo<LogData>(
    () => ({
      well,
      scheme: runs[0].scheme,
      columns: runs.flatMap(({ title, predictions }, at) =>
        predictions
          .filter(({ wellId }) => wellId === well.id)
          .map(({ scheme, calls }) => ({
            id: title,
            title: runs.length > 1 ? `Model ${'AB'[at]}` : 'Held out',
            scheme,
            values: calls,
            mismatch: true,
          })),
      ),
    }),
    [well, runs],
  );
  return (
    <LogViewer
      key={well.id}
      data={data}
      focus={focus?.wellId === well.id ? focus : null}
      {...useSharedSelection(well)}
    />
  );
}
