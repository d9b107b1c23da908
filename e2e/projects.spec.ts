import { open } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addFiles, downloadFrom, expect, goToScreen, settled, test } from './helpers.ts';
import { simulatedLasFiles } from './simulated-files.ts';

const SAMPLE = 'src/workflows/project/fixtures/version-1.lithoscope';
const [FIRST, SECOND] = simulatedLasFiles({ wells: 2 });

const statusOf = (page: Page) => page.getByRole('contentinfo');

async function projectMenuItem(page: Page, name: string) {
  await page.getByRole('button', { name: /^Project:/ }).click();
  return page.getByRole('menuitem', { name });
}

test('wells, settings and models come back after a killed tab, and travel in a project file', async ({
  context,
  browser,
}) => {
  const killed = await context.newPage();
  await killed.goto('./');
  await addFiles(killed, [SAMPLE]);
  await goToScreen(killed, 'Model');
  await killed.getByLabel('Favour rare rocks').check();
  await settled(killed);
  await killed.close({ runBeforeUnload: false });

  const expectWhole = async (page: Page) => {
    await expect(statusOf(page)).toContainText('2 wells, 400 rows');
    await expect(statusOf(page)).toContainText('Sample model');
    await expect(page.getByLabel('Favour rare rocks')).toBeChecked();
    await expect(page.getByRole('table', { name: 'Confusion matrix' })).toBeVisible();
  };
  const page = await context.newPage();
  await page.goto('./#/model');
  await expectWhole(page);

  const { name, bytes } = await downloadFrom(await projectMenuItem(page, 'Save a project file'));
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await elsewhere.getByLabel('Well files').setInputFiles({ name, mimeType: '', buffer: bytes });
  await expectWhole(elsewhere);
  await elsewhere.close();
});

test('a second tab waits, takes over with every change, and hands back on closing', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await addFiles(page, [FIRST]);
  const second = await context.newPage();
  await second.goto('./');
  await second.getByRole('button', { name: 'Use it here' }).click();
  await expect(statusOf(second)).toContainText('1 well');
  await expect(page.getByRole('heading', { name: /is open in another tab/ })).toBeVisible();

  await addFiles(second, [SECOND]);
  await second.close();
  await expect(statusOf(page)).toContainText('2 wells');
});

test('a full disk is said, loses nothing, and saving resumes when there is room', async ({
  page,
  context,
}) => {
  await page.goto('./');
  const origin = new URL(page.url()).origin;
  const devtools = await context.newCDPSession(page);
  // The browser asks how much room there is only when it has used what it last heard of, so this comes first.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  await addFiles(page, [FIRST]);
  await expect(statusOf(page)).toContainText('Saved');
  await addFiles(page, simulatedLasFiles({ wells: 2, metres: 900, step: 0.05 }).slice(1));
  await expect(page.getByRole('alert')).toContainText('is full');
  await expect(statusOf(page)).toContainText('2 wells');
  const rescued = await downloadFrom(page.getByRole('button', { name: 'Save a project file' }));
  expect(rescued.bytes.length).toBeGreaterThan(100_000);

  const second = await context.newPage();
  await second.goto('./');
  await second.getByRole('button', { name: 'Use it here' }).click();
  await expect(second.getByText('it holds changes that could not be saved')).toBeVisible();
  await second.close();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(statusOf(page)).toContainText('2 wells, 18,800 rows');
});

test('projects are kept apart by name, and a deleted one is restored after a reload', async ({ page }) => {
  await page.goto('./');
  await addFiles(page, [FIRST]);
  await addFiles(page, [FIRST]);
  await expect(page.getByText('Nothing new')).toBeVisible();
  await (await projectMenuItem(page, 'Rename')).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>North</b>');
  await page.keyboard.press('Enter');
  await addFiles(page, [SAMPLE]);
  await expect(statusOf(page)).toContainText('2 wells');

  await (await projectMenuItem(page, 'All projects')).click();
  await page.getByRole('button', { name: 'Delete <b>North</b>' }).click();
  await expect(page.getByRole('table', { name: 'Deleted projects' })).toContainText('<b>North</b>');
  await page.reload();
  await (await projectMenuItem(page, 'All projects')).click();
  await page.getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('button', { name: 'Open <b>North</b>' }).click();
  await expect(statusOf(page)).toContainText('1 well, 800 rows');
});

test('a file too large for the page is refused unread, naming the command', async ({ page }, testInfo) => {
  const path = testInfo.outputPath('huge.csv');
  const sparse = await open(path, 'w');
  await sparse.truncate(2e9);
  await sparse.close();
  await page.goto('./');
  await addFiles(page, [path]);
  await expect(page.getByRole('alert')).toContainText(/2 GB.*lithoscope predict/);
});

test('a reopened project takes its predictions from storage, until the model changes', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called on its worker below
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value === 'predictWells') document.body.dataset.predicted = 'yes';
      post.call(this, message, ...rest);
    };
  });
  await page.goto('./');
  await addFiles(page, [SAMPLE]);
  await goToScreen(page, 'Logs');
  const score = page.getByRole('definition').first();
  const before = await score.innerText();
  await page.reload();
  await expect(score).toHaveText(before);
  await settled(page);
  await expect(page.locator('body')).not.toHaveAttribute('data-predicted');

  await goToScreen(page, 'Model');
  await page.getByLabel('Model in use').selectOption({ index: 0 });
  await expect(page.locator('body')).toHaveAttribute('data-predicted');
});

test('where the browser allows no storage, the page says so and still opens a project file', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('storage is turned off', 'SecurityError');
    };
  });
  await page.goto('./');
  await addFiles(page, [SAMPLE]);
  await expect(statusOf(page)).toContainText('2 wells');
  await expect(page.getByRole('alert')).toContainText('Changes are not being saved: storage is turned off');
});
