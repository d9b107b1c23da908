import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { build } from 'rolldown';
import sirv from 'sirv';
import { findBrowser } from '../scripts/browser.mjs';
import { PAGE_HEADERS } from '../src/base/page-headers.ts';
import { withNodePool } from '../workers/node-pool.ts';
import { benchFile, THREADS } from './harness.ts';
import { type KernelJob, timeKernel } from './kernels.ts';

export function secondsInNode(job: KernelJob, threads = THREADS): Promise<number> {
  return withNodePool(threads, (pool) => timeKernel(job, (name) => readFile(benchFile(name)), pool));
}

export async function secondsInChromium(job: KernelJob): Promise<number> {
  await build({
    input: 'bench/kernel-worker.ts',
    platform: 'browser',
    logLevel: 'silent',
    output: { dir: benchFile('kernel'), format: 'esm' },
  });
  await writeFile(benchFile('index.html'), '<title>Benchmark</title>');
  const sendFile = sirv(benchFile(''), { dev: true });
  const server = createServer((request, response) =>
    sendFile(request, response.setHeaders(new Map(Object.entries(PAGE_HEADERS)))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return await page.evaluate(
      (message) =>
        new Promise<number>((resolve, reject) => {
          const worker = new Worker('/kernel/kernel-worker.js', { type: 'module' });
          worker.addEventListener('message', ({ data }) => resolve(data));
          worker.addEventListener('error', (event) => reject(new Error(event.message)));
          worker.postMessage(message);
        }),
      { job, threads: THREADS },
    );
  } finally {
    await browser.close();
    server.close();
  }
}

/** Where our side of a comparison runs. */
export const PLACES = { 'command line': secondsInNode, Chromium: secondsInChromium };
