// Before `npm test`: installs a Chromium if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.mjs';

if (!findBrowser()) {
  const isRootOnDebian =
    process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  execSync(
    isRootOnDebian
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
      : 'npx playwright install chromium',
    { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
  );
}
