import { describeFolds } from '../../evaluate/folds.ts';
import { scoreCalls } from '../../evaluate/score-calls.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { translateLabels, withClassesOf } from '../../wells/schemes.ts';
import type { Model } from '../../workflows/model.ts';
import type { ScoredRun } from '../../workflows/scored-run.ts';
import type { LogData } from '../tracks/log-plot.ts';
import type { ScoreSet } from './scores-section.ts';

export type ReportedValidation = Omit<ScoredRun, 'predictions'>;

/** Every score that there is, the most trustworthy first. Wells that the model has seen are never pooled with others. */
export function scoreSets(
  logs: LogData[],
  model: Pick<Model, 'scheme' | 'heldOut'>,
  validation: ReportedValidation | null,
): ScoreSet[] {
  const unseen = againstLabels(
    logs.filter(({ prediction }) => !prediction?.trainedOn),
    model.scheme,
  );
  const seen = againstLabels(
    logs.filter(({ prediction }) => prediction?.trainedOn),
    model.scheme,
  );
  const { heldOut } = model;
  const sets: (ScoreSet | null)[] = [
    unseen && {
      ...unseen,
      title: 'Labelled wells that the model has not seen',
      note: 'Its calls against the imported labels.',
    },
    validation && {
      ...validation,
      title: `Cross-validation (${validation.title})`,
      note: describeFolds({ kind: validation.kind, count: validation.folds.length }),
    },
    heldOut && {
      title: "The model's own held-out scores",
      note: HELD_OUT[heldOut.kind],
      scheme: model.scheme,
      scores: heldOut.scores,
      wells: heldOut.wells.map(({ name, ...scores }) => ({ name, scores })),
    },
    seen && {
      ...seen,
      title: 'Wells that the model was trained on',
      note: 'These scores flatter the model, and say nothing of a new well.',
    },
  ];
  return sets.filter((set) => set !== null);
}

const HELD_OUT = {
  wells: 'From its training data: each well was scored by a model fitted without it.',
  blocks: 'From depth blocks held out of its one training well. A new well may score lower.',
  random: 'From random rows of its training data. This is optimistic: neighbouring rows are near copies.',
};

function againstLabels(logs: LogData[], called: Scheme): Omit<ScoreSet, 'title' | 'note'> | null {
  const labelled = logs[0]?.scheme;
  if (!labelled) return null;
  const scheme = withClassesOf(labelled, called);
  const parts = logs.flatMap(({ well: { name, labels, depth }, prediction }) =>
    labels && prediction
      ? [{ name, labels, depth, calls: translateLabels(prediction.calls, called, scheme) }]
      : [],
  );
  if (parts.length === 0) return null;
  const wells = parts.map((part) => ({ name: part.name, scores: scoreCalls([part], scheme) }));
  return { scheme, scores: scoreCalls(parts, scheme), wells };
}
