import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { simulatedLasFiles } from './simulated-files.ts';

const COMMAND = resolve('dist/cli/lithoscope.js');
const path = (name) => test.info().outputPath(name);
const run = (line) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd: path(''), encoding: 'utf8' });

test.beforeEach(() => {
  simulatedLasFiles({ wells: 2, metres: 100, step: 1 }).forEach(({ text }, well) =>
    writeFileSync(path(`${well}.las`), text),
  );
});

test('the study runs every tree learner, with one result on any number of threads', () => {
  const study = 'validate 0.las 1.las --label LITHOLOGY --effort quick --curves GR,RHOB --study all';
  const [one, two] = [1, 2].map((threads) => JSON.parse(run(`${study} --json --threads ${threads}`).stdout));
  expect(one.runs).toHaveLength(11);
  expect(one.tables.map(({ rows }) => rows.length)).toEqual([5, 6, 8]);
  expect(two).toEqual(one);
  expect(run(`${study} --learner forest`).stderr).toContain('cannot be used with');
});

test('explain names the call that it explains, and refuses a depth outside the well', () => {
  run('features 0.las --out features.csv');
  const depth = readFileSync(path('features.csv'), 'utf8').split('\n')[50].split(',')[1];
  expect(run(`explain 0.las 1.las --well simulated-1 --depth ${depth}`).stdout).toMatch(
    /^Simulated 01 at .* confidence[^]*\nGR /,
  );
  expect(run('explain 0.las --depth 9000')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no row at 9000 m'),
  });
  expect(run('explain').stdout).toMatch(/\nGR +[\d.]+%/);
});

test('the exported matrix has the columns of the exported model', () => {
  expect(run('export-xgboost --out model.json').status).toBe(0);
  expect(run('features 0.las 1.las --out features.csv').status).toBe(0);
  const names = JSON.parse(readFileSync(path('model.json'), 'utf8')).learner.feature_names;
  const lines = readFileSync(path('features.csv'), 'utf8').trim().split('\n');
  expect(lines[0].replaceAll('"', '')).toBe(['WELL', 'DEPTH', ...names].join(','));
  expect(lines).toHaveLength(201);
  expect(run('features 0.las --out 0.las').stderr).toContain('one of the inputs');
});
