import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';

const port = process.env.E2E_PORT ?? '5485';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser() },
    screenshot: 'only-on-failure',
    // Precaching costs every test a second; those about working offline allow it.
    serviceWorkers: 'block',
  },
  webServer: { command: `node dist/cli/lithoscope.js serve --port ${port}`, url: baseURL, stderr: 'ignore' },
});
