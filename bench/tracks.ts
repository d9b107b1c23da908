import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { quantile } from '../src/base/statistics.ts';
import { csvText } from '../src/formats/write/csv.ts';
import { lasFile } from '../src/formats/write/las.ts';
import { type SimulationOptions, simulateField } from '../src/wells/simulate/simulate-field.ts';
import { type BenchRow, benchFile } from './harness.ts';
import { settled, withPage } from './open-page.ts';

const FRAME_MS = 1000 / 60;
const TARGET = 0.95;

async function openSimulated(page: Page, options: Partial<SimulationOptions>): Promise<void> {
  const { wells, tables } = simulateField({ ...options, missingRuns: false });
  const paths = wells.map((_, position) => benchFile(`tracks-${position}.las`));
  await Promise.all(wells.map((well, position) => writeFile(paths[position], lasFile(well).chunks)));
  const tops = tables.flatMap((table) => (table.kind === 'tops' ? table.rows : []));
  const topsPath = benchFile('tracks-tops.csv');
  await writeFile(
    topsPath,
    csvText(
      ['Well', 'Formation', 'Top MD (m)'],
      tops.map(({ well, name, depth }) => [well ?? '', name, depth]),
    ),
  );
  await settled(page);
  await page.locator('#add-files').setInputFiles([...paths, topsPath]);
  await settled(page);
  await page.getByRole('link', { name: 'Logs' }).click();
  await page.getByRole('table', { name: 'Confusion matrix' }).waitFor();
  await settled(page);
}

/**
 * Turns the wheel once a frame: from the whole well down to about 25 m and back, scrolling at each of five zooms.
 * Gives the milliseconds between frames.
 */
async function frameTimes(page: Page): Promise<number[]> {
  const { times, views } = await page.locator('.log-body').evaluate(async (body: HTMLElement) => {
    const span = Number(body.dataset.base) - Number(body.dataset.top);
    const zoomStep = (80 * Math.log2(span / 25)) / 150;
    const leg = (zoom: number, scroll: number): WheelEventInit[] => [
      ...Array<WheelEventInit>(30).fill({ deltaY: zoom, ctrlKey: true }),
      ...Array<WheelEventInit>(15).fill({ deltaY: scroll }),
      ...Array<WheelEventInit>(15).fill({ deltaY: -scroll }),
    ];
    const turns = [-1, 1].flatMap((way) => [1, 2, 3, 4, 5].flatMap(() => leg(way * zoomStep, 12)));
    const { top, height } = body.getBoundingClientRect();
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const stamps = [await frame()];
    const seen: (string | undefined)[] = [];
    for (const turn of turns) {
      body.dispatchEvent(new WheelEvent('wheel', { ...turn, clientY: top + height / 2, cancelable: true }));
      stamps.push(await frame());
      seen.push(body.dataset.top);
    }
    return { times: stamps.slice(1).map((stamp, at) => stamp - stamps[at]), views: seen };
  });
  // A frame in which the view stood at an end of the well had nothing to draw, and proves nothing.
  const moving = times.filter((_, at) => at > 0 && views[at] !== views[at - 1]);
  if (moving.length < 0.8 * times.length) throw new Error('The tracks did not follow the wheel.');
  return moving;
}

function frameRow(work: string, times: number[]): BenchRow {
  // Frames come at whole refreshes, so one that is half a refresh late has missed its own.
  const onTime = times.filter((time) => time < 1.5 * FRAME_MS).length / times.length;
  return {
    work,
    ours: `${quantile(
      times.toSorted((a, b) => a - b),
      TARGET,
    ).toFixed(1)} ms a frame, 95th percentile`,
    peer: `The display's refresh, ${FRAME_MS.toFixed(1)} ms`,
    result: `${(100 * onTime).toFixed(1)}% on time`,
    target: `${100 * TARGET}% on time`,
    met: onTime >= TARGET,
  };
}

export async function measure(): Promise<BenchRow[]> {
  const single = await withPage(async (page) => {
    await openSimulated(page, { wells: 1, metres: 5000, step: 0.05 });
    const tracks = await page.getByRole('button', { name: /^Edit the track/ }).count();
    return frameRow(`Zoom and pan, 100,000 simulated samples and ${tracks} tracks`, await frameTimes(page));
  });
  const section = await withPage(async (page) => {
    await openSimulated(page, { wells: 20, metres: 1800 });
    await page.getByRole('radio', { name: 'Correlation' }).click();
    await page.getByRole('img', { name: 'Correlated wells' }).waitFor();
    return frameRow(
      'Zoom and pan, a correlation of 20 simulated wells of 12,000 samples',
      await frameTimes(page),
    );
  });
  return [single, section];
}
