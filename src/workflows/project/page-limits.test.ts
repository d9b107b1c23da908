import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { checkFileSizes, checkRoomFor } from './page-limits.ts';

const check = (bytes, copies) =>
  checkFileSizes(Array.from({ length: copies }, () => ({ name: 'wells', blob: new Blob([bytes]) })));

// Ten megabytes that pack to under one.
const TEXT = new Uint8Array(10e6);
const random = seededRandom(1);
for (let at = 0; at < 300_000; at++) TEXT[at] = 256 * random();

test.each([
  ['gzip', gzipSync(TEXT, { level: 1 })],
  ['zip', zipSync({ 'a.las': TEXT }, { level: 1 })],
])('a %s file counts at its unpacked size', async (_, packed) => {
  await expect(check(packed, 80)).resolves.toBeUndefined();
  await expect(check(packed, 90)).rejects.toThrow(/900 MB.*lithoscope predict/);
});

test('a gzip file that was cut short is left for its reader to refuse', async () => {
  await expect(
    check(gzipSync(TEXT.subarray(0, 1000)).slice(0, 500).fill(255, 496), 1),
  ).resolves.toBeUndefined();
});

test('values are counted over every run', () => {
  const run = { index: { values: { length: 1e6 } }, curves: { length: 34 } };
  expect(() => checkRoomFor([run, run])).not.toThrow();
  expect(() => checkRoomFor([run, run, run])).toThrow(/105,000,000 values.*lithoscope train/);
});
