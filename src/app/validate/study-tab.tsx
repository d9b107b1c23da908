import { FlaskConical } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeFolds } from '../../evaluate/folds.ts';
import type { Field } from '../../wells/field.ts';
import { studyTables } from '../../workflows/study-tables.ts';
import { TABLE_NAMES } from '../../workflows/study-variants.ts';
import { useJob } from '../jobs/use-job.ts';
import {
  Button,
  Callout,
  Checkbox,
  EmptyState,
  JobProgress,
  Spacer,
  StaleBadge,
  Toolbar,
} from '../ui/index.ts';
import { type Settings, study } from './runs.ts';
import { TextTablePanel } from './text-table.tsx';

/** Paper 1's three tables, for this project's wells. */
export function StudyTab({
  field,
  options: { effort, curves, seed },
  folds,
  leftOut,
}: Settings & { field: Field }): ReactNode {
  const options = { effort, curves, seed };
  const { value, isStale } = study.useResult({ options, folds, leftOut });
  const job = useJob('runStudy', 'Running the study');
  const [withLearners, setWithLearners] = useState(true);
  const [withPaper, setWithPaper] = useState(false);
  const start = async (): Promise<void> => {
    if (folds === null) return;
    const keep = study.begin({ options, folds, leftOut });
    const tables = TABLE_NAMES.filter((name) => withLearners || name !== 'learners');
    keep(await job.run({ field, options, folds, tables }));
  };
  const baseline = value?.runs.baseline;
  return (
    <>
      <Toolbar>
        <Button icon={FlaskConical} disabled={folds === null || job.running !== null} onClick={start}>
          Run the study
        </Button>
        <Checkbox label="Include the other tree learners" checked={withLearners} onChange={setWithLearners} />
        <Spacer />
        {isStale && <StaleBadge />}
        {value && (
          <Checkbox
            label="Show the paper’s FORCE 2020 figures in brackets"
            checked={withPaper}
            onChange={setWithPaper}
          />
        )}
      </Toolbar>
      <div className="validate-grid">
        {(job.running ?? job.error) && (
          <div className="validate-wide">
            <JobProgress job={job} />
          </div>
        )}
        {baseline && (
          <div className="validate-wide">
            <Callout tone={baseline.kind === 'wells' ? 'neutral' : 'warning'}>
              {describeFolds({ kind: baseline.kind, count: baseline.folds.length })}
            </Callout>
          </div>
        )}
        {value &&
          studyTables(value, withPaper).map((table) => <TextTablePanel key={table.title} {...table} />)}
      </div>
      {!value && (
        <EmptyState icon={FlaskConical} title="Does missing data carry signal in these wells?">
          The study validates raw curves, interpolated curves, and the features and weights that treat gaps as
          evidence, all on the same folds. It takes the folds, effort and curves on the left, and runs{' '}
          {withLearners ? 'eleven' : 'five'} validations.
        </EmptyState>
      )}
    </>
  );
}
