// npm run bench [-- NAME...]: runs the benchmarks, and rewrites their rows of the table in docs/speed.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { BenchRow } from './harness.ts';

const BENCHMARKS: Record<string, () => Promise<{ measure(): Promise<BenchRow[]> }>> = {
  training: () => import('./training.ts'),
  'file-to-model': () => import('./file-to-model.ts'),
  prediction: () => import('./prediction.ts'),
  learners: () => import('./learners.ts'),
  'xgboost-export': () => import('./xgboost-export.ts'),
  reading: () => import('./reading.ts'),
  writing: () => import('./writing.ts'),
  embedding: () => import('./embedding.ts'),
  page: () => import('./page.ts'),
  tracks: () => import('./tracks.ts'),
  live: () => import('./live.ts'),
  'review-queue': () => import('./review-queue.ts'),
  scale: () => import('./scale.ts'),
};

const PAGE = 'docs/speed.md';

function lineOf(name: string, { work, ours, peer, result, target, met }: BenchRow): string {
  return `| ${[name, work, ours, peer, result, met === false ? `${target}, **missed**` : target].join(' | ')} |`;
}

/** The page has one table. The formatter pads its cells, so a row is known by its first word. */
function writeRows(name: string, lines: string[]): void {
  const page = readFileSync(PAGE, 'utf8').split('\n');
  const start = page.findIndex((line) => line.startsWith('|')) + 2;
  const old = page.slice(start).filter((line) => line.startsWith('|'));
  const rows = Object.keys(BENCHMARKS).flatMap((other) =>
    other === name ? lines : old.filter((line) => line.startsWith(`| ${other} `)),
  );
  writeFileSync(PAGE, page.toSpliced(start, old.length, ...rows).join('\n'));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark ${unknown}. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const name of names) {
  const lines = (await (await BENCHMARKS[name]()).measure()).map((row) => lineOf(name, row));
  console.log(lines.join('\n'));
  writeRows(name, lines);
}
execFileSync('npx', ['biome', 'format', '--write', PAGE]);
