// Runs a TypeScript script or benchmark, bundled as the command is: node scripts/run.mjs FILE.ts [ARGUMENTS]
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForNode } from './bundle.mjs';

const [entry] = process.argv.splice(2, 1);
const folder = resolve('.cache/run', basename(entry, '.ts'));
await bundleForNode(entry, folder, 'main');
await import(pathToFileURL(resolve(folder, 'main.js')).href);
