import type { ReactNode } from 'react';
import { comparisonTable } from '../../workflows/study-tables.ts';
import type { ScoredRun } from '../../workflows/scored-run.ts';
import { ConfusionMatrix } from '../scores/confusion-matrix.tsx';
import type { ShowDepths } from '../scores/show-cell.ts';
import { Panel } from '../ui/index.ts';
import { TextTablePanel } from './text-table.tsx';

export function CompareTab({
  runs,
  onShow,
}: {
  runs: [ScoredRun, ScoredRun];
  onShow: ShowDepths;
}): ReactNode {
  return (
    <div className="validate-grid">
      {runs.map(({ title, scores, scheme, predictions }, at) => (
        <Panel key={title} title={`${'AB'[at]}. ${title}`}>
          <ConfusionMatrix
            of={title}
            scores={scores}
            scheme={scheme}
            predictions={predictions}
            onShow={onShow}
          />
        </Panel>
      ))}
      <TextTablePanel {...comparisonTable(...runs)} />
    </div>
  );
}
