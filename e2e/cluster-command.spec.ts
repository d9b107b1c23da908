import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';

const path = (name) => test.info().outputPath(name);
const cluster = (args) =>
  spawnSync(process.execPath, [resolve('dist/cli/lithoscope.js'), 'cluster', ...args.split(' ')], {
    cwd: path(''),
    encoding: 'utf8',
  });
const rowsOf = (name) =>
  readFileSync(path(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));

/** Sand and shale by turns, listed upward in feet. Row 3 lacks density, and row 4 both curves. */
function writeLog(name, rows = 200) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const shale = Math.floor(row / 20) % 2;
    const gamma = (30 + 80 * shale + 5 * Math.sin(row * row)).toFixed(2);
    const density = (2.2 + 0.3 * shale + 0.03 * Math.cos(row)).toFixed(3);
    return [name, 9000 - row / 2, row === 4 ? '' : gamma, row === 3 || row === 4 ? '' : density].join();
  });
  writeFileSync(path(`${name}.csv`), ['WELL,DEPTH (ft),GR,DEN', ...lines].join('\n'));
}

test('cluster writes a row for each row read, the same on any threads, and applies to other wells', () => {
  writeLog('A');
  const { status, stdout } = cluster(
    'A.csv --curves gr,den --k 2 --out one.csv --save facies.json --threads 1',
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('Rows placed: 199, of which 1 lack some curves. Rows left empty: 1.'),
  ]);
  const [head, ...rows] = rowsOf('one.csv');
  expect(head).toEqual(['WELL', 'DEPTH', 'EMBED_1', 'EMBED_2', 'CLUSTER']);
  const expected = rows.map((_, row) => [
    9000 - row / 2,
    row === 4 ? '' : String(1 + (Math.floor(row / 20) % 2)),
  ]);
  expect(rows.map((cells) => [Number(cells[1]), cells[4]])).toEqual(expected);

  cluster('A.csv --curves gr,den --k 2 --out two.csv --threads 2');
  expect(rowsOf('two.csv')).toEqual(rowsOf('one.csv'));

  writeLog('B', 30);
  cluster('B.csv --apply facies.json --mark-lacking --out new.csv');
  expect(
    rowsOf('new.csv')
      .slice(1)
      .map((cells) => cells.slice(4)),
  ).toEqual(expected.slice(0, 30).map(([, code], row) => [code, row === 3 ? '1' : '0']));
});

test('cluster refuses what it cannot do, and writes nothing', () => {
  writeLog('A', 12);
  for (const [args, cause] of [
    ['--k 50', '50 clusters cannot be made from 10 different rows'],
    ['--curves GR,PEF', 'no usable curve PEF'],
    ['--zones Hugin', 'The wells have no tops'],
  ]) {
    const { status, stderr } = cluster(`A.csv ${args} --out out.csv`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
  expect(existsSync(path('out.csv'))).toBe(false);
});
