// Installs Lithoscope into empty folders, from `npm pack`'s tarball and from a git URL, and uses each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROWS = 400;
const WELLS = ['A', 'B', 'C', 'D'];
const NOT_SOURCE = ['.git', '.cache', 'node_modules', 'dist', 'test-results'];

const work = mkdtempSync(join(tmpdir(), 'lithoscope-package-'));
process.on('exit', () => rmSync(work, { recursive: true, force: true }));

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function tarball() {
  run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', work);
  return join(
    work,
    readdirSync(work).find((name) => name.endsWith('.tgz')),
  );
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const repository = join(work, 'repository');
  cpSync('.', repository, { recursive: true, filter: (path) => !NOT_SOURCE.includes(path) });
  run(repository, 'git', 'init', '--quiet');
  run(repository, 'git', 'add', '--all');
  run(
    repository,
    'git',
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@localhost',
    'commit',
    '--quiet',
    '-m',
    'Check',
  );
  return `git+${pathToFileURL(repository).href}`;
}

async function checkServe(command) {
  const server = spawn(command, ['serve', '--port', '0']);
  try {
    const [printed] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const address = String(printed).trim();
    const page = await fetch(address);
    assert.equal(page.headers.get('cross-origin-embedder-policy'), 'require-corp');
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await page.text());
    for (const path of [script, 'service-worker.js', 'models/force-2020.json'])
      assert.equal((await fetch(new URL(path, address), { method: 'HEAD' })).status, 200, path);
  } finally {
    server.kill();
  }
}

/** Made-up wells, clean in their upper half and shaly below, in enough files to keep two threads at work. */
function checkPredict(command, folder) {
  for (const [shift, well] of WELLS.entries()) {
    const rows = Array.from({ length: ROWS }, (_, row) => {
      const [gamma, density, neutron] = row < ROWS / 2 ? [25, 2.25, 0.2] : [120, 2.4, 0.38];
      const wobble = 1 + 0.03 * Math.sin(row * (1 + shift));
      return [well, 2000 + row / 4, gamma * wobble, density * wobble, neutron * wobble].join();
    });
    writeFileSync(join(folder, `${well}.csv`), ['WELL,DEPTH,GR,RHOB,NPHI', ...rows].join('\n'));
  }
  run(
    folder,
    command,
    'predict',
    ...WELLS.map((well) => `${well}.csv`),
    '--out',
    'out',
    '--format',
    'csv',
    '--threads',
    '2',
  );
  const written = readdirSync(join(folder, 'out')).filter((name) => name.endsWith('.csv'));
  assert.equal(written.length, WELLS.length);
  for (const name of written) {
    const [header, ...rows] = readFileSync(join(folder, 'out', name), 'utf8')
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    const names = rows.map((row) => row[header.indexOf('LITH_NAME')]);
    assert.equal(names.length, ROWS);
    assert.deepEqual([names[ROWS / 4], names[(3 * ROWS) / 4]], ['Sandstone', 'Shale']);
  }
}

for (const source of [tarball, gitUrl]) {
  const folder = join(work, `from ${source.name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
  const command = join(folder, 'node_modules/.bin/lithoscope');
  await checkServe(command);
  checkPredict(command, folder);
  console.log(`Installed from ${source.name}: serve and predict work.`);
}
