// Does the guide's three jobs on simulated wells, and saves its pictures in docs/images: npm run screenshots
import type { Page } from '@playwright/test';
import { settled, withPage } from '../bench/open-page.ts';
import { lasFile } from '../src/formats/write/las.ts';
import { simulateField } from '../src/wells/simulate/simulate-field.ts';

const button = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function open(page: Page, screen: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();
}

async function save(page: Page, name: string): Promise<void> {
  await settled(page);
  await page.mouse.move(0, 0);
  // Plots are drawn a few frames after their data arrives.
  await page.waitForTimeout(800);
  await page.screenshot({ path: `docs/images/${name}.png`, style: '.toasts { display: none }' });
}

async function addWells(page: Page, wells: number, labelled: number): Promise<void> {
  const files = simulateField({ wells, labelled, metres: 600 }).wells.map((well) => ({
    name: well.file,
    mimeType: 'text/plain',
    buffer: Buffer.concat(Array.from(lasFile(well).chunks, (chunk) => Buffer.from(chunk))),
  }));
  await settled(page);
  await page.locator('#add-files').setInputFiles(files);
  await page.waitForURL(/#\/logs/);
  await settled(page);
}

await withPage(async (page) => {
  await addWells(page, 1, 0);
  await save(page, 'one-well');
});

await withPage(async (page) => {
  await addWells(page, 12, 4);
  await open(page, 'Data');
  await save(page, 'field');
  await open(page, 'Model');
  await page.getByRole('checkbox', { name: 'Simulated 01' }).uncheck();
  await button(page, 'Train');
  await page.getByRole('heading', { name: /Scores on 3 held-out wells/ }).waitFor({ timeout: 300_000 });
  await save(page, 'scores');
  await open(page, 'Logs');
  await save(page, 'logs');
  await open(page, 'Export');
  await save(page, 'export');

  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, 'Live');
  await button(page, 'Start the replay');
  await page.getByLabel('Speed').selectOption('Fastest');
  await page.waitForFunction(
    () => Number.parseFloat(document.querySelector('.live-depth')?.textContent ?? '') > 1950,
  );
  await button(page, 'Pause');
  await save(page, 'live');
});
