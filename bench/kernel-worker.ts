// Runs a kernel job in Chromium. Pool threads run this same script under another name.
import { expose } from 'comlink';
import { taskRunner } from '../workers/task-runner.ts';
import { createThreadPool } from '../workers/thread-pool.ts';
import { startWebWorker } from '../workers/web-workers.ts';
import { type KernelJob, timeKernel } from './kernels.ts';

async function run({ data }: MessageEvent<{ job: KernelJob; threads: number }>): Promise<void> {
  const pool = createThreadPool(data.threads, Infinity, (onDeath) =>
    startWebWorker(new Worker(location.href, { type: 'module', name: 'pool' }), onDeath),
  );
  postMessage(await timeKernel(data.job, async (name) => (await fetch(`/${name}`)).bytes(), pool));
}

if (self.name === 'pool') expose(taskRunner);
else addEventListener('message', (event) => void run(event).catch(reportError));
