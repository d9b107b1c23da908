import type { ReactNode } from 'react';
import type { Scores } from '../../evaluate/scores.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { ClassTable } from '../scores/class-table.tsx';
import { ConfusionMatrix } from '../scores/confusion-matrix.tsx';
import type { WellCalls } from '../scores/show-cell.ts';
import { Panel } from '../ui/index.ts';

/** The confusion matrix and the table of classes, side by side where there is room. */
export function ScorePanels(props: {
  scores: Scores;
  scheme: Scheme;
  predictions?: WellCalls[];
  children?: ReactNode;
}): ReactNode {
  const { scores, scheme, predictions, children } = props;
  return (
    <>
      <Panel title="Confusion matrix">
        <ConfusionMatrix scores={scores} scheme={scheme} predictions={predictions} />
      </Panel>
      <div className="model-columns">
        <Panel title="By class" flush>
          <ClassTable scores={scores} scheme={scheme} />
        </Panel>
        {children}
      </div>
    </>
  );
}
