// The timed work of the training and prediction benchmarks, which Node and Chromium both run.
import type { Pool } from '../src/base/pool.ts';
import { sharedArray } from '../src/base/shared-array.ts';
import { median } from '../src/base/statistics.ts';
import { type LearnerSettings, learners } from '../src/learn/learners.ts';
import type { Matrix } from '../src/learn/matrix.ts';
import { predictOnPool } from '../src/learn/predict-on-pool.ts';
import { modelFromText } from '../src/workflows/model-file.ts';

/** Gives the bytes of a `benchFile`. */
export type Load = (name: string) => Promise<Uint8Array>;

export type KernelJob = { stem: string; columns: number; runs: number } & (
  | { kind: 'train'; classes: number; settings: LearnerSettings }
  | { kind: 'predict'; model: string }
);

async function loadShared(load: Load, name: string): Promise<ArrayBufferLike> {
  const bytes = await load(name);
  const shared = sharedArray(Uint8Array, bytes.length);
  shared.set(bytes);
  return shared.buffer;
}

async function workOf(job: KernelJob, matrix: Matrix, load: Load, pool: Pool): Promise<() => unknown> {
  if (job.kind === 'predict') {
    const { classifier } = modelFromText(new TextDecoder().decode(await load(job.model)));
    return () => predictOnPool(classifier, matrix, pool);
  }
  const labels = new Int16Array(await loadShared(load, `${job.stem}.labels`));
  const weights = new Float32Array(await loadShared(load, `${job.stem}.weights`));
  const data = { labels, weights, classes: job.classes, categorical: [], sentinels: [], seed: 1 };
  // Binning is remembered by matrix, so each run is given a new one.
  return () =>
    learners.boosted.fit({ ...data, matrix: { ...matrix } }, job.settings, { pool, report: () => {} });
}

/** The job's median time in seconds. */
export async function timeKernel(job: KernelJob, load: Load, pool: Pool): Promise<number> {
  const values = new Float32Array(await loadShared(load, `${job.stem}.values`));
  const work = await workOf(
    job,
    { values, columns: job.columns, rows: values.length / job.columns },
    load,
    pool,
  );
  const seconds: number[] = [];
  for (let run = 0; run < job.runs; run++) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return median(seconds);
}
