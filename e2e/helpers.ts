import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, which also fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  page: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export type TestFile = { name: string; text: string };

export async function goToScreen(page: Page, title: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: title }).click();
}

/** Waits until nothing is being read, prepared, predicted, trained or saved. */
export async function settled(page: Page, timeout = 90_000) {
  await expect(page.locator('.status-bar')).toHaveAttribute('data-busy', 'false', { timeout });
}

/** Adds files, by path or by content, through the page's file input. */
export async function addFiles(page: Page, files: string[] | TestFile[]) {
  const payload = files.map((file) =>
    typeof file === 'string'
      ? file
      : { name: file.name, mimeType: 'text/plain', buffer: Buffer.from(file.text) },
  );
  await settled(page);
  await page.locator('#add-files').setInputFiles(payload as string[]);
  await settled(page);
}

/** Opens the page on the simulated demo field, predicted and on the Logs screen. */
export async function openDemo(page: Page) {
  await page.goto('./');
  await page.getByRole('button', { name: 'Load the simulated demo field' }).click();
  await page.waitForURL(/#\/logs/);
  await settled(page);
}

/** The file that clicking `control` downloads. */
export async function downloadFrom(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect.soft(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

/** Drops files on the page, as from a file manager. */
export async function dropFiles(page: Page, files: TestFile[]) {
  await settled(page);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const { name, text } of dropped) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await settled(page);
}

/** Trains with quick effort on the Model screen. */
export async function trainQuickly(page: Page) {
  await goToScreen(page, 'Model');
  await page.getByRole('radio', { name: 'Quick' }).click();
  await page.getByRole('button', { name: 'Train', exact: true }).click();
  await settled(page);
}
