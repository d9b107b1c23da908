// Before `npm start` and `npm test`: installs the dependencies if they are missing or out of date, and builds.
import { execSync, spawnSync } from 'node:child_process';

const isInstalled = spawnSync('npm ls --include=dev --depth=0', { shell: true }).status === 0;

// Installing builds too, through `prepare`.
execSync(isInstalled ? 'npm run build' : 'npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
