import type { ReactNode } from 'react';
import { safeStem } from '../../formats/write/file-names.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { Model } from '../../workflows/model.ts';
import { useJob } from '../jobs/use-job.ts';
import { useCurrentWell, useField } from '../stores/field.ts';
import { Button, download, JobProgress } from '../ui/index.ts';

/** Saves a model for XGBoost, and the columns that it reads. */
export function NotebookExports({ name, model }: { name: string; model: Model }): ReactNode {
  const wells = useField()?.wells ?? [];
  const current = useCurrentWell();
  const trees = useJob('modelToXgboost', 'Writing the XGBoost model');
  const table = useJob('featureTable', 'Writing the feature matrix');

  const saveTrees = async (): Promise<void> => {
    const text = await trees.run({ model });
    if (text) download(`${safeStem(name)}.xgboost.json`, new Blob([text], { type: 'application/json' }));
  };
  const saveTable = async (stem: string, chosen: PreparedWell[]): Promise<void> => {
    const blob = await table.run({ model, wells: chosen });
    if (blob) download(`${safeStem(stem)}.features.csv`, blob);
  };
  return (
    <div className="stack">
      <p className="muted">
        The trees as an XGBoost model, and the feature matrix that they read, for use in a notebook.
      </p>
      <div className="row wrap">
        <Button onClick={saveTrees}>XGBoost JSON</Button>
        {current && (
          <Button onClick={() => saveTable(current.name, [current])}>Features of {current.name}</Button>
        )}
        {wells.length > 1 && (
          <Button onClick={() => saveTable('all-wells', wells)}>Features of all wells</Button>
        )}
      </div>
      <JobProgress job={trees} />
      <JobProgress job={table} />
    </div>
  );
}
