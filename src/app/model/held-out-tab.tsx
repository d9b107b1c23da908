import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatScore } from '../../evaluate/measures.ts';
import { entryOf } from '../../wells/field-settings.ts';
import type { HeldOutScores } from '../../workflows/model.ts';
import { ScoreSummary } from '../scores/score-summary.tsx';
import { addressOf } from '../shell/navigation.ts';
import type { NamedModel } from '../stores/models.ts';
import { Callout, countOf, EmptyState, formatCount, Panel, StaleBadge } from '../ui/index.ts';
import { LossChart } from './loss-chart.tsx';
import { ScorePanels } from './score-panels.tsx';
import { trainingRecords, useIsStale } from './training.ts';

function titleOf({ kind, wells }: HeldOutScores): string {
  if (kind === 'wells') return `Scores on ${countOf(wells.length, 'held-out well')}`;
  return kind === 'blocks' ? 'Scores on held-out depth blocks' : 'Scores on randomly held-out rows';
}

function WellTable({ wells }: HeldOutScores): ReactNode {
  return (
    <Panel title="By well, worst first" flush>
      <section className="model-scroll" aria-label="Held-out wells" tabIndex={0}>
        <table className="table">
          <thead>
            <tr>
              <th>Well</th>
              <th className="number">Rows</th>
              <th className="number">Weighted F1</th>
            </tr>
          </thead>
          <tbody>
            {wells
              .toSorted((a, b) => a.weightedF1 - b.weightedF1)
              .map(({ name, rows, weightedF1 }, position) => (
                <tr key={position}>
                  <th scope="row">{name}</th>
                  <td className="number">{formatCount(rows)}</td>
                  <td className="number">{formatScore(weightedF1)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </section>
    </Panel>
  );
}

export function HeldOutTab({ id, model }: NamedModel): ReactNode {
  const record = entryOf(trainingRecords.useValue(), id);
  const isStale = useIsStale(record);
  const { heldOut, scheme, trainedOn } = model;
  if (!heldOut) {
    return (
      <EmptyState icon={ListChecks} title="This model has no held-out scores">
        It had too few labels to hold any out, or was made without scoring. The next tab scores it on your
        labelled wells.
      </EmptyState>
    );
  }
  return (
    <div className="model-page stack">
      <Panel title={titleOf(heldOut)} actions={isStale && <StaleBadge />}>
        <ScoreSummary scores={heldOut.scores} />
        {heldOut.kind === 'wells' ? (
          <p className="muted small">
            Each of these wells was called by a model that had not seen it; the model in use then learned from
            all {trainedOn.length}.{' '}
            {record ? (
              <>
                To test every well and compare methods, go to <a href={addressOf('validate')}>Validate</a>.
              </>
            ) : (
              'They are the wells that the model came with: on other rocks it may do far worse.'
            )}
          </p>
        ) : (
          <Callout tone="warning">
            No whole well could be held out, so these scores flatter the model. Label a second well to learn
            how it does on a new one.
          </Callout>
        )}
      </Panel>
      <ScorePanels scores={heldOut.scores} scheme={scheme} predictions={isStale ? undefined : record?.calls}>
        <WellTable {...heldOut} />
      </ScorePanels>
      {record && record.curves.length > 0 && <LossChart curves={record.curves} />}
    </div>
  );
}
