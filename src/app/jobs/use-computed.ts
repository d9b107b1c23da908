import { useEffect, useState } from 'react';
import type { WorkflowInput, WorkflowName, WorkflowOutput } from '../../../workers/jobs.ts';
import { isCancellation, messageOf } from '../ui/toasts.tsx';
import { runJob } from './run-job.ts';

export interface Computed<Output> {
  /** Null until the result for the present input is ready. */
  value: Output | null;
  error: string | null;
}

/** Runs a short job whenever `input` (memoise it) changes, and cancels it on leaving. Null runs nothing. */
export function useComputed<Name extends WorkflowName>(
  name: Name,
  input: WorkflowInput<Name> | null,
): Computed<WorkflowOutput<Name>> {
  const [last, setLast] = useState<Computed<WorkflowOutput<Name>> & { input: unknown }>();
  useEffect(() => {
    if (input === null) return undefined;
    const controller = new AbortController();
    runJob(name, input, { signal: controller.signal }).then(
      (value) => setLast({ input, value, error: null }),
      (error: unknown) => isCancellation(error) || setLast({ input, value: null, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [name, input]);
  return last && last.input === input ? last : { value: null, error: null };
}
