import { chmod } from 'node:fs/promises';
import { bundleForNode } from './bundle.mjs';

await bundleForNode('src/cli/main.ts', 'dist/cli', 'lithoscope');
await chmod('dist/cli/lithoscope.js', 0o755);
