import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { referenceFile } from '../scripts/reference-data.ts';
import { type BenchRow, formatSeconds } from './harness.ts';
import { settled, withPage } from './open-page.ts';

const MOST_TASK_MS = 100;
const MOST_SCRIPT_KB = 300;
const MOST_MEMORY_GB = 2;

type Watched = typeof globalThis & { longestTask: number };

const plainRow = (work: string, ours: string): BenchRow => ({
  work,
  ours,
  peer: '',
  result: '',
  target: '',
  met: null,
});

function limitRow(work: string, ours: string, value: number, limit: number, unit: string): BenchRow {
  return { ...plainRow(work, ours), target: `under ${limit} ${unit}`, met: value < limit };
}

async function firstVisit(page: Page): Promise<BenchRow> {
  await page.getByRole('button', { name: 'Choose files' }).waitFor();
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const scripts = addresses
    .filter((address) => address.endsWith('.js'))
    .map((address) => readFileSync(`dist/page${new URL(address).pathname}`));
  const kilobytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  return limitRow(
    'First visit: gzipped script before the drop zone works',
    `${kilobytes.toFixed(0)} kB`,
    kilobytes,
    MOST_SCRIPT_KB,
    'kB',
  );
}

/** The browser reports only tasks of 50 ms or more. */
function watchTasks(): void {
  const watched = globalThis as Watched;
  watched.longestTask = 0;
  new PerformanceObserver((tasks) => {
    watched.longestTask = Math.max(
      watched.longestTask,
      ...tasks.getEntries().map(({ duration }) => duration),
    );
  }).observe({ type: 'longtask' });
}

/** The wait for `act` and all that follows from it, with the longest task on the page's thread meanwhile. */
async function step(page: Page, work: string, act: () => Promise<unknown>): Promise<BenchRow> {
  await page.evaluate(() => ((globalThis as Watched).longestTask = 0));
  const start = performance.now();
  await act();
  await settled(page);
  const seconds = (performance.now() - start) / 1000;
  const [failure] = await page.getByRole('alert').allInnerTexts();
  if (failure) throw new Error(`${work}: ${failure}`);
  const longest = await page.evaluate(() => (globalThis as Watched).longestTask);
  return {
    ...plainRow(`Page, 98 wells: ${work}`, formatSeconds(seconds)),
    result: `longest task ${longest === 0 ? 'under 50' : longest} ms`,
    target: `no task over ${MOST_TASK_MS} ms`,
    met: longest <= MOST_TASK_MS,
  };
}

/** A tab and its workers are one process, whose peak resident size Linux records. */
async function peakGigabytes(page: Page): Promise<number> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return (Math.max(...peaks) * 1024) / 1e9;
}

async function wholeField(page: Page): Promise<BenchRow[]> {
  const button = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  const go = (screen: string): Promise<void> =>
    page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();
  const downloading = (click: Promise<void>): Promise<unknown> =>
    Promise.all([page.waitForEvent('download', { timeout: 0 }), click]);
  await page.evaluate(watchTasks);
  await page.addInitScript(watchTasks);

  const rows = [
    await step(page, 'import train.csv.gz, save it and predict every well', () =>
      page.getByLabel('Well files').setInputFiles(referenceFile('force2020', 'train.csv.gz')),
    ),
  ];
  await go('Model');
  await page.getByRole('radio', { name: 'Quick' }).click();
  rows.push(
    await step(page, 'train and score with quick effort, and predict every well', () => button('Train')),
  );
  await go('Validate');
  rows.push(await step(page, 'validate on five folds with quick effort', () => button('Validate')));
  const peak = await peakGigabytes(page);
  rows.push(
    limitRow(
      'Page, 98 wells: peak memory of the tab and its workers',
      `${peak.toFixed(2)} GB`,
      peak,
      MOST_MEMORY_GB,
      'GB',
    ),
  );

  await go('Export');
  rows.push(await step(page, 'export a zip of LAS files', () => downloading(button('Export LAS'))));
  await button(/^Project:/);
  rows.push(
    await step(page, 'save a project file', () =>
      downloading(page.getByRole('menuitem', { name: 'Save a project file' }).click()),
    ),
  );

  await go('Logs');
  const start = performance.now();
  await page.reload();
  await page.getByRole('img', { name: 'Log tracks' }).waitFor({ timeout: 300_000 });
  rows.push(
    plainRow(
      'Page, 98 wells: reopen the project, until its tracks show',
      formatSeconds((performance.now() - start) / 1000),
    ),
  );
  return rows;
}

export function measure(): Promise<BenchRow[]> {
  return withPage(async (page) => [await firstVisit(page), ...(await wholeField(page))]);
}
