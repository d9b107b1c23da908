import { Tags } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { formatScore, MEASURES } from '../../evaluate/measures.ts';
import type { Scores } from '../../evaluate/scores.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { mapClasses } from '../../wells/schemes.ts';
import type { CalledWell } from '../../workflows/score-wells.ts';
import { useComputed } from '../jobs/use-computed.ts';
import { ScoreSummary } from '../scores/score-summary.tsx';
import { Waiting } from '../shell/session-notices.tsx';
import { useField } from '../stores/field.ts';
import type { NamedModel } from '../stores/models.ts';
import { usePredictionState } from '../stores/predictions.ts';
import { Badge, Callout, countOf, EmptyState, formatCount, Panel, Select } from '../ui/index.ts';
import { ScorePanels } from './score-panels.tsx';
import { useLabelledWells } from './training-choices.ts';

const COLUMNS = ['weightedF1', 'boundaryF1', 'penalty'] as const;

interface ScoredWell extends CalledWell {
  name: string;
}

function TrainedOnBadge(): ReactNode {
  return (
    <Badge tone="warning" title="The model learned from this well, so its score here flatters it.">
      Trained on
    </Badge>
  );
}

function WellTable(props: {
  wells: ScoredWell[];
  scores: Scores[];
  shownId?: string;
  onShow: (id: string) => void;
}): ReactNode {
  const { wells, scores, shownId, onShow } = props;
  const columns = COLUMNS.filter((measure) => scores.some((well) => well[measure] !== null));
  return (
    <Panel title="By well" flush>
      <div className="model-scroll">
        <table className="table" aria-label="Scores of each labelled well">
          <thead>
            <tr>
              <th>Well</th>
              <th className="number">Rows</th>
              {columns.map((measure) => (
                <th key={measure} className="number">
                  {MEASURES[measure].title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {wells.map(({ wellId, name, trainedOn }, position) => (
              <tr key={wellId} className={wellId === shownId ? 'selected' : undefined}>
                <th scope="row">
                  <button type="button" className="link-button" onClick={() => onShow(wellId)}>
                    {name}
                  </button>{' '}
                  {trainedOn && <TrainedOnBadge />}
                </th>
                <td className="number">{formatCount(scores[position].rows)}</td>
                {columns.map((measure) => (
                  <td key={measure} className="number">
                    {formatScore(scores[position][measure])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

function UnmatchedClasses({
  scores,
  labels,
  called,
}: {
  scores: Scores;
  labels: Scheme;
  called: Scheme;
}): ReactNode {
  const matched = mapClasses(called, labels);
  const names = labels.classes
    .filter((_, label) => scores.classes[label].support > 0 && !matched.includes(label))
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <Callout tone="warning">
      The model has no class like {names.join(', ')}, so those rows count as wrong. Rename or lump them in
      Data to match its classes, or train your own.
    </Callout>
  );
}

/** The active model against the project's labels, whoever trained it. */
export function YourWellsTab({ model }: NamedModel): ReactNode {
  const scheme = useField()?.scheme;
  const labelled = useLabelledWells();
  const { predictions, isPredicting } = usePredictionState();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const input = useMemo(() => {
    const wells = labelled.flatMap(({ well: { id, name, labels, depth } }): ScoredWell[] => {
      const called = predictions.get(id);
      return called && labels
        ? [
            {
              wellId: id,
              name,
              labels,
              depth,
              calls: called.calls,
              scheme: called.scheme,
              trainedOn: called.trainedOn,
            },
          ]
        : [];
    });
    return scheme && wells.length > 0 && !isPredicting ? { wells, scheme } : null;
  }, [labelled, predictions, isPredicting, scheme]);
  const { value, error } = useComputed('scoreWells', input);

  if (error) return <Callout tone="danger">{error}</Callout>;
  if (labelled.length === 0 || (!input && !isPredicting)) {
    return (
      <EmptyState icon={Tags} title="No labelled well has a prediction">
        Add wells with a lithology curve or core descriptions, and choose the label on the left, to see how
        this model does on them.
      </EmptyState>
    );
  }
  if (!input || !value) return <Waiting>Predicting and scoring…</Waiting>;

  const { wells } = input;
  const unseen = wells.filter(({ trainedOn }) => !trainedOn);
  const shown = wells.find(({ wellId }) => wellId === chosenId) ?? (value.unseen ? undefined : wells[0]);
  const scores = shown || !value.unseen ? value.wells[wells.indexOf(shown ?? wells[0])] : value.unseen;
  const choices = [
    ...(value.unseen ? [{ value: null, label: `${countOf(unseen.length, 'well')} new to the model` }] : []),
    ...wells.map(({ wellId, name }) => ({ value: wellId, label: name })),
  ];
  return (
    <div className="model-page stack">
      <Panel
        title="Scores against your labels"
        actions={
          <>
            {shown?.trainedOn && <TrainedOnBadge />}
            <Select
              label="Wells scored"
              hideLabel
              value={shown?.wellId ?? null}
              options={choices}
              onChange={setChosenId}
            />
          </>
        }
      >
        <ScoreSummary scores={scores} />
        {shown?.trainedOn && (
          <p className="muted small">
            The model was trained on this well, so these scores flatter it. Its held-out scores are the ones
            to quote.
          </p>
        )}
        <UnmatchedClasses scores={scores} labels={input.scheme} called={model.scheme} />
      </Panel>
      <ScorePanels scores={scores} scheme={input.scheme} predictions={shown ? [shown] : unseen}>
        <WellTable wells={wells} scores={value.wells} shownId={shown?.wellId} onShow={setChosenId} />
      </ScorePanels>
    </div>
  );
}
