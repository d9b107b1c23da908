import type { LaunchOptions } from '@playwright/test';
import { findBrowser } from './browser.mjs';

/** How tests, benchmarks and the screenshot script start the browser. */
export const LAUNCH_OPTIONS: LaunchOptions = { executablePath: findBrowser() };
