import type { ReactNode } from 'react';
import type { RunningJob } from '../jobs/running-jobs.ts';
import { Callout } from './badge.tsx';
import { Button } from './button.tsx';
import { formatDuration } from './format.ts';

export function describeProgress({ done, secondsLeft }: RunningJob): string {
  const share = `${Math.floor(100 * done)}%`;
  return secondsLeft === null ? share : `${share}, about ${formatDuration(secondsLeft)} left`;
}

/** Takes what `useJob` returns. Shows progress with time left and Cancel, or the last error, or nothing. */
export function JobProgress({
  job,
}: {
  job: { running: RunningJob | null; error?: string | null };
}): ReactNode {
  const { running, error } = job;
  if (!running) return error ? <Callout tone="danger">{error}</Callout> : null;
  return (
    <div className="row">
      <div className="field grow">
        <span className="truncate">{running.stage}</span>
        <progress className="progress" aria-label={running.title} value={running.done} />
        <span className="field-hint">{describeProgress(running)}</span>
      </div>
      <Button onClick={running.cancel}>Cancel</Button>
    </div>
  );
}
