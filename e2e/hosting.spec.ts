import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import {
  addFiles,
  test as base,
  downloadFrom,
  expect,
  goToScreen,
  settled,
  trainQuickly,
} from './helpers.ts';
import { simulatedLasFiles } from './simulated-files.ts';

const FILES = simulatedLasFiles({ wells: 2, metres: 100 });

/** A copy of the page under a sub-path of a static host that sends no special header. */
const test = base.extend<{ host: { url: string; folder: string; stop: () => void } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, provide, testInfo) => {
    const folder = testInfo.outputPath('site/tools/lithoscope');
    cpSync('dist/page', folder, { recursive: true });
    const server = createServer(sirv(testInfo.outputPath('site'), { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await provide({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/lithoscope/`,
      folder,
      stop,
    });
    stop();
  },
});

async function trainedModel(page: Page) {
  await trainQuickly(page);
  return (await downloadFrom(page.getByRole('button', { name: 'Save model' }))).bytes.toString();
}

/** The policy that stops a request to `url`, an origin of the test's own. */
function blockedBy(url: string) {
  return new Promise((resolve) => {
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
    fetch(url, { mode: 'no-cors' }).then(
      () => resolve('nothing'),
      () => {},
    );
  });
}

test.describe('on a static host', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the first visit works on one thread; the second, with the host gone, gives the same model on several', async ({
    page,
    host,
  }) => {
    await page.goto(host.url);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await addFiles(page, FILES);
    const onOneThread = await trainedModel(page);
    await expect(page.getByText('Ready offline')).toBeVisible();

    host.stop();
    await page.reload();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await settled(page);
    expect((await trainedModel(page)) === onOneThread).toBe(true);
    for (const screen of ['Data', 'Validate', 'Explore', 'Live', 'Export']) {
      await goToScreen(page, screen);
      await expect(page.locator('main .screen').first()).toBeVisible();
    }
  });

  test('another origin is forbidden on both visits', async ({ context, host, baseURL }) => {
    const page = await context.newPage();
    await page.goto(host.url);
    expect(await page.evaluate(blockedBy, baseURL)).toBe('connect-src');
    await expect(page.getByText('Ready offline')).toBeVisible();
    const response = await page.reload();
    expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
    expect(await page.evaluate(blockedBy, baseURL)).toBe('connect-src');
  });

  test('an update asks before it reloads, and keeps the project', async ({ page, host }) => {
    await page.goto(host.url);
    await addFiles(page, FILES);
    await expect(page.getByText('Ready offline')).toBeVisible();
    appendFileSync(`${host.folder}/service-worker.js`, '\n// A later release.');
    await page.evaluate(async () => {
      document.body.dataset.visit = 'first';
      await (await navigator.serviceWorker.ready).update();
    });
    const accept = page.getByRole('button', { name: 'Reload to update' });
    await expect(accept).toBeVisible();
    await expect(page.locator('body')).toHaveAttribute('data-visit', 'first');
    await accept.click();
    await expect(page.locator('body')).not.toHaveAttribute('data-visit');
    await expect(page.getByRole('contentinfo')).toContainText('2 wells');
    await expect(accept).toHaveCount(0);
  });
});

test('a first visit is isolated, and fetches under 300 kB gzipped', async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(300_000);
});

test('a busy port is refused, not swapped for another', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const { status, stderr } = spawnSync(
    process.execPath,
    ['dist/cli/lithoscope.js', 'serve', '--port', port],
    { encoding: 'utf8', timeout: 30_000, env: {} },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${port} is in use[^\\n]*\\n$`));
});
