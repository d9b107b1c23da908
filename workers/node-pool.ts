import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { inlinePool, type Pool } from '../src/base/pool.ts';
import { createThreadPool } from './thread-pool.ts';

// scripts/bundle.mjs writes every chunk, this entry among them, into one folder.
const WORKER_ENTRY = new URL('./node-worker.js', import.meta.url);

const RENEW_AFTER_BYTES = 1e9;

/** Runs `work` with a pool of worker threads, which end when it does. */
export async function withNodePool<Result>(
  threads: number | undefined,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const size = threads ?? availableParallelism();
  if (size === 1) return work(inlinePool);
  const pool = createThreadPool(size, RENEW_AFTER_BYTES, (onDeath) => {
    const worker = new Worker(WORKER_ENTRY);
    worker.on('error', onDeath);
    return { endpoint: nodeEndpoint(worker), stop: () => void worker.terminate() };
  });
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}
