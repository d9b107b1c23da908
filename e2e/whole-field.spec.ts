import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { addFiles, downloadFrom, expect, expectAccessible, goToScreen, settled, test } from './helpers.ts';
import { mixedField } from './mixed-field.ts';

const { wells, core } = mixedField();
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('forty wells from four vendors, with core in six, come back as forty LAS files', async ({ page }) => {
  await page.goto('./');
  await addFiles(page, [...wells.map(({ file }) => file), core]);
  await goToScreen(page, 'Data');
  await expect(page.getByText('40 wells, 6 labelled')).toBeVisible();
  const gammaOfFourth = page
    .getByRole('row', { name: /^Simulated 04/ })
    .getByRole('cell')
    .nth(2);
  await expect(gammaOfFourth).toHaveText('–');

  await openTab(page, 'Curves');
  await expect(page.getByRole('row', { name: /^ZDEN/ })).toContainText('read as kg/m3');
  await page.getByLabel('Use NATG [api] as').selectOption('Gamma ray');
  await openTab(page, 'Wells');
  await expect(gammaOfFourth).toHaveText('100');

  await openTab(page, 'Labels');
  await expect(page.getByRole('heading', { name: '8 classes' })).toBeVisible();
  await page.getByRole('button', { name: 'Lump by rock name' }).click();
  await expect(page.getByRole('heading', { name: '4 classes' })).toBeVisible();
  await page.getByLabel('Code of Sandstone').fill('10');
  await page.keyboard.press('Enter');
  await settled(page);

  await goToScreen(page, 'Model');
  await page.getByRole('radio', { name: 'Quick' }).click();
  await page.getByRole('button', { name: 'Train', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Confusion matrix' })).toBeVisible({ timeout: 90_000 });
  await settled(page);

  await goToScreen(page, 'Export');
  const files = unzipSync((await downloadFrom(page.getByRole('button', { name: 'Export LAS' }))).bytes);
  const texts = Object.values(files).map((bytes) => strFromU8(bytes));
  expect(texts).toHaveLength(40);
  const sandstoneFound = [0, 0, 0, 0].map(() => ({ right: 0, all: 0 }));
  for (const [position, { name, rows, rocks }] of wells.entries()) {
    const text = texts.find((las) => las.includes(name))!;
    expect(text).toMatch(/LITH_PRED_10 *\. +Sandstone/);
    const written = text
      .split(/^~A.*$/m)[1]
      .trim()
      .split('\r\n')
      .map((line) => line.trim().split(/ +/).map(Number));
    expect(written.map((row) => row.slice(0, 6))).toEqual(rows);
    for (const [row, rock] of rocks.entries()) {
      if (position < 6 || rock === undefined) continue;
      sandstoneFound[position % 4].all++;
      if ((written[row][6] === 10) === (rock === 'Sandstone')) sandstoneFound[position % 4].right++;
    }
  }
  // A vendor whose units or names were misread would stand out in the wells that have no core.
  for (const { right, all } of sandstoneFound) expect(right / all).toBeGreaterThan(0.9);
});

test('a well is deleted and restored, a namesake is asked about, and choices outlast a reload', async ({
  page,
}) => {
  const namesake = {
    name: 'other.las',
    text: wells[4].file.text
      .replace('Simulated 05', 'Simulated 01')
      .replace(
        /^(\d+\.?\d*) /gm,
        (_, depth) => `${Number(depth) - wells[4].rows[0][0] + wells[0].rows[0][0] + 40} `,
      ),
  };
  await page.goto('./');
  await addFiles(page, [...wells.slice(0, 3).map(({ file }) => file), namesake, core]);
  await goToScreen(page, 'Data');
  await expect(page.getByText(/both name Simulated 01, but disagree/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'One well' }).click();
  await expect(page.getByText('3 wells, 3 labelled')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Runs, best first' })).toBeVisible();

  await page.getByRole('button', { name: 'Delete Simulated 02' }).click();
  await expect(page.getByText('2 wells, 2 labelled')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('3 wells, 3 labelled')).toBeVisible();

  await openTab(page, 'Normalise');
  await page.getByLabel('Key well').selectOption('Simulated 03');
  await expect(
    page.getByRole('figure', { name: 'GR normalised' }).locator('.js-line').first(),
  ).toBeAttached();
  for (const tab of ['Depth map', 'Curves', 'Labels', 'Tops and tables', 'Import report']) {
    await openTab(page, tab);
    await expectAccessible(page);
  }
  await expect(page.getByRole('table', { name: 'Import report' })).toContainText('merged 2 runs');

  await settled(page);
  await page.reload();
  await expect(page.getByText('3 wells, 3 labelled')).toBeVisible();
  const { bytes } = await downloadFrom(page.getByRole('button', { name: 'Save settings' }));
  expect(JSON.parse(bytes.toString()).normalisation).toEqual({
    keyWell: 'SIMULATED-3',
    curves: ['GR'],
    level: null,
  });
});
