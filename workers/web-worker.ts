import { expose, releaseProxy, type Remote } from 'comlink';
import { inlinePool, type JobContext, type Progress } from '../src/base/pool.ts';
import { canShareMemory } from '../src/base/shared-array.ts';
import { carryRefusals } from './carry-refusals.ts';
import { type WorkflowName, workflows } from './jobs.ts';
import { taskRunner } from './task-runner.ts';
import { createThreadPool } from './thread-pool.ts';
import { startWebWorker } from './web-workers.ts';

/** Beyond this, a thread adds more memory than speed. */
const MOST_THREADS = 12;
const RENEW_AFTER_BYTES = 128e6;
const REPORT_EVERY_MS = 80;

const threads = canShareMemory ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;

// A pool thread runs this same script, and is only ever asked for `runTask`.
const pool =
  threads > 1
    ? createThreadPool(threads, RENEW_AFTER_BYTES, (onDeath) =>
        startWebWorker(new Worker(location.href, { type: 'module' }), onDeath),
      )
    : inlinePool;

type Report = (progress: Progress) => void;

/** Passes on every new stage and partial result, but a bare percentage only now and then. */
function thinned(report: Report): Report {
  let last = { stage: '', time: 0 };
  return (progress) => {
    const time = performance.now();
    const isNews = progress.detail !== undefined || progress.stage !== last.stage;
    if (!isNews && time - last.time < REPORT_EVERY_MS) return;
    last = { stage: progress.stage, time };
    report(progress);
  };
}

const workflowRunner = {
  async runWorkflow(name: WorkflowName, input: unknown, report: Report): Promise<unknown> {
    const table: Record<string, () => Promise<(input: never, context: JobContext) => unknown>> = workflows;
    const remoteReport = report as Remote<Report>;
    let lastReport: unknown;
    try {
      const workflow = await table[name]();
      return await workflow(input as never, {
        pool,
        report: thinned((progress) => (lastReport = remoteReport(progress))),
      });
    } finally {
      // Reports travel on a port of their own, and could otherwise arrive after the result.
      await lastReport;
      remoteReport[releaseProxy]();
    }
  },
};

export type WorkflowRunner = typeof workflowRunner;

carryRefusals();
expose({ ...workflowRunner, ...taskRunner });
