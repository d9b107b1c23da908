import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/browser.mjs';

/** Serves the built page, and gives `work` a fresh tab on it. */
export async function withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const server = spawn(process.execPath, ['dist/cli/lithoscope.js', 'serve', '--port', '0']);
  try {
    const [address] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
    await page.goto(String(address).trim());
    return await work(page);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Waits until nothing is being read, prepared, predicted or saved. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.status-bar[data-busy=false]', { timeout: 300_000 });
}
