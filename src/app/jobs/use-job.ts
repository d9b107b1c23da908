import { useCallback } from 'react';
import { create } from 'zustand';
import type { WorkflowInput, WorkflowName, WorkflowOutput } from '../../../workers/jobs.ts';
import { isCancellation, messageOf } from '../ui/toasts.tsx';
import { type JobOptions, runJob } from './run-job.ts';
import { cancelJobs, type RunningJob, useRunningJobs } from './running-jobs.ts';

export interface Job<Name extends WorkflowName> {
  /** Gives undefined if the job fails, is cancelled or is superseded. It never rejects. */
  run: (
    input: WorkflowInput<Name>,
    options?: Pick<JobOptions, 'onProgress' | 'signal'>,
  ) => Promise<WorkflowOutput<Name> | undefined>;
  cancel: () => void;
  running: RunningJob | null;
  /** Why the last run failed. */
  error: string | null;
}

/** By job key. */
export const useJobErrors = create<Record<string, string | null>>(() => ({}));

/**
 * A job that a screen starts. It carries on while the user is on another screen, so keep its result in a
 * store. Components that give the same `name` and `title` see the same job.
 */
export function useJob<Name extends WorkflowName>(name: Name, title: string): Job<Name> {
  const key = `${name}: ${title}`;
  const running = useRunningJobs(({ jobs }) => jobs.findLast((job) => job.key === key) ?? null);
  const error = useJobErrors((errors) => errors[key] ?? null);
  const run = useCallback<Job<Name>['run']>(
    async (input, options) => {
      useJobErrors.setState({ [key]: null });
      try {
        return await runJob(name, input, { ...options, title, key });
      } catch (thrown) {
        if (!isCancellation(thrown)) useJobErrors.setState({ [key]: messageOf(thrown) });
        return undefined;
      }
    },
    [name, title, key],
  );
  const cancel = useCallback(() => cancelJobs(key), [key]);
  return { run, cancel, running, error };
}
