import { type ReactNode, useMemo } from 'react';
import { describeFolds } from '../../evaluate/folds.ts';
import { formatScore } from '../../evaluate/measures.ts';
import { reliabilityFigure } from '../../plots/plotly/validation-figures.ts';
import { ClassTable } from '../scores/class-table.tsx';
import { ConfusionMatrix } from '../scores/confusion-matrix.tsx';
import { ScoreSummary } from '../scores/score-summary.tsx';
import type { ShowDepths } from '../scores/show-cell.ts';
import { Callout, Chart, Panel, StaleBadge } from '../ui/index.ts';
import type { LatestRun } from './runs.ts';

export function ScoresTab({
  run,
  fitsField,
  isStale,
  onShow,
}: LatestRun & { onShow: ShowDepths }): ReactNode {
  const { scores, scheme, reliability, kind, folds } = run;
  const figure = useMemo(() => reliabilityFigure(reliability), [reliability]);
  const byFold = folds.map(({ weightedF1 }) => weightedF1);
  const split = describeFolds({ kind, count: folds.length });
  return (
    <div className="validate-grid">
      <Panel
        className="validate-wide"
        title={`Held-out scores: ${run.title}`}
        actions={isStale && <StaleBadge />}
      >
        <ScoreSummary scores={scores} />
        {kind !== 'wells' && <Callout tone="warning">{split}</Callout>}
        <p className="muted small">
          {kind === 'wells' && split} Weighted F1 runs from {formatScore(Math.min(...byFold))} to{' '}
          {formatScore(Math.max(...byFold))} between folds.
        </p>
      </Panel>
      <Panel className="validate-wide" title="Confusion matrix">
        <ConfusionMatrix
          scores={scores}
          scheme={scheme}
          predictions={fitsField ? run.predictions : undefined}
          onShow={onShow}
        />
      </Panel>
      <Panel title="By class" flush>
        <ClassTable scores={scores} scheme={scheme} />
      </Panel>
      <Panel title="Can the confidence be trusted?">
        <Chart label="Reliability plot" figure={figure} height={260} />
        <p className="muted small">
          On the diagonal, calls are right as often as they claim. Expected calibration error:{' '}
          {formatScore(reliability.error)}.
        </p>
      </Panel>
    </div>
  );
}
