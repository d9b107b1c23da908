import { gzipSync, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inlinePool, quietContext } from '../base/pool.ts';
import { LIMITS } from '../formats/read/limits.ts';
import { columnsIn, lasText, read } from '../formats/read/reading.test-support.ts';
import { importFiles } from './import-files.ts';
import { previewFile, tryFile } from './preview-file.ts';

const las = lasText(['DEPT.M', 'GR'], '1 40\n2 41\n');
const file = (name, content, more) => ({ name, blob: new Blob([content]), ...more });
const causeOf = async (content, name) => (await read(content, undefined, name)).refused[0]?.message;

test('an unreadable file is listed with its line and cause, and the others load', async () => {
  const files = [
    file('a.las', las),
    file('b.las', `${las}3\n4 43\n`),
    file('c.las.gz', gzipSync(strToU8(las))),
  ];
  const { wells, refused } = await importFiles({ files }, quietContext);
  expect(wells.map((well) => well.file)).toEqual(['a.las', 'c.las.gz']);
  expect(refused).toMatchObject([
    { file: 'b.las', line: 13, message: 'a data row has 1 value where 2 curves are declared' },
  ]);
});

test('the entries of an archive are read or refused one by one, without its clutter', async () => {
  const bytes = strToU8(las);
  const zip = zipSync({
    'x/a.las': bytes,
    'b.gz': gzipSync(bytes),
    'c.zip': zipSync({ 'd.las': bytes }),
    'e.pdf': strToU8('%PDF-1.4'),
    '__MACOSX/._a.las': bytes,
    '.DS_Store': bytes,
  });
  const { wells, refused } = await read(zip, undefined, 'f.zip');
  expect(wells.map((well) => well.file)).toEqual(['f.zip/x/a.las', 'f.zip/b.gz', 'f.zip/c.zip/d.las']);
  expect(refused).toMatchObject([{ file: 'f.zip/e.pdf', input: 'f.zip' }]);
  const one = await importFiles({ files: [file('f.zip', zip, { part: 'f.zip/b.gz' })] }, quietContext);
  expect(one).toMatchObject({ wells: [{ file: 'f.zip/b.gz' }], refused: [] });
});

test.each([
  ['', /empty/],
  ['   1V1.00RECORD 8192Default Storage Set', /DLIS/],
  [Uint8Array.of(0, 132, 0, 0, 132, 0, 32, 32), /is LIS/],
  ['LASF\0\0', /LiDAR/],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /\.xls/],
  [gzipSync(strToU8(las)).subarray(0, -12), /damaged or cut short/],
  [zipSync({ a: strToU8(las) }).subarray(0, -30), /damaged, cut short/],
  ['DEPTH,GR\n', /no rows of data/],
  ['Dear colleague, the logs will follow.\n', /neither a LAS file nor a table/],
])('a file of no use is refused with its cause (%#)', async (content, cause) => {
  expect(await causeOf(content)).toMatch(cause);
});

test('a zip entry that was damaged within is refused, not read as other numbers', async () => {
  const zip = Buffer.from(zipSync({ 'a.las': strToU8(las) }, { level: 0 }));
  zip.write('9', zip.indexOf('2 41') + 2);
  expect(await read(zip)).toMatchObject({
    wells: [],
    refused: [{ message: expect.stringMatching(/damaged/) }],
  });
});

test('input past a limit is refused before it is read', async () => {
  const huge = { name: 'huge.las', blob: { size: LIMITS.fileBytes + 1 } };
  expect((await importFiles({ files: [huge] }, quietContext)).refused[0].message).toMatch(/limit of 4 GB/);
  const zip = Buffer.from(zipSync({ a: strToU8(las) }, { level: 0 }));
  zip.writeUInt32LE(LIMITS.unpackedBytes + 1, zip.indexOf('PK\x01\x02') + 24);
  expect(await causeOf(zip)).toMatch(/unpacked file is larger/);
  expect(await causeOf([1, 2, 3, 4].reduce((bytes) => gzipSync(bytes), strToU8(las)))).toMatch(/nested/);
  expect(await causeOf(`DEPTH,GR\n1,2\n${'1'.repeat(LIMITS.lineBytes + 1)}`)).toMatch(/a line is larger/);
  const names = Array.from({ length: LIMITS.curves + 1 }, (_, column) => `K${column}`);
  expect(await causeOf(lasText(names, '1'))).toMatch(/5,000 curves/);
  expect(await causeOf(`${names.join()}\n${names.map(() => 1).join()}`)).toMatch(/5,000 curves/);
});

test('several threads give the result of one, with progress that only rises', async () => {
  const rows = Array.from({ length: 9000 }, (_, row) => `W${row % 3},${row},${row % 7},${'x'.repeat(1000)}`);
  const files = [
    file('a.csv', `WELL,MD,GR,NOTE\n${rows.join('\n')}`),
    file('b', 'nothing'),
    file('c.csv', `WELL,MD,DT,NOTE\n${rows.join('\n')}`),
  ];
  const lanes = new Set();
  const shares = [];
  const pool = {
    size: 2,
    run: async (task, input, lane) => (
      lanes.add(`${task.name} ${lane}`),
      structuredClone(await inlinePool.run(task, structuredClone(input), 0))
    ),
  };
  const summary = ({ wells, refused }) => [
    wells.map((well) => JSON.stringify({ ...columnsIn(well), NOTE: 0 })),
    refused,
  ];
  const expected = summary(await importFiles({ files }, quietContext));
  expect(summary(await importFiles({ files }, { pool, report: ({ done }) => shares.push(done) }))).toEqual(
    expected,
  );
  expect(summary(await importFiles({ files: files.slice(0, 1) }, { ...quietContext, pool }))[0]).toEqual(
    expected[0].slice(0, 3),
  );
  expect(lanes).toEqual(new Set(['importFile 0', 'importFile 1', 'parseCsvPiece 0', 'parseCsvPiece 1']));
  expect([shares.toSorted((first, second) => first - second), shares.at(-1)]).toEqual([shares, 1]);
});

test('a preview shows a refused table, and a trial what hints make of it', async () => {
  const input = file('a.csv', 'Title\nZ1;GR\n1,5;40\n2,5;41\n');
  expect(await previewFile(input)).toMatchObject({
    columns: [
      { name: 'Z1', role: 'curve' },
      { name: 'GR', role: 'curve' },
    ],
    rows: [
      ['1,5', '40'],
      ['2,5', '41'],
    ],
    table: { kind: 'logs', headerLine: 2, decimal: ',', delimiter: ';' },
  });
  expect((await tryFile(input, quietContext)).refusal.message).toMatch(/no depth column/);
  expect((await tryFile({ ...input, hints: { roles: ['depth'], well: 'A' } }, quietContext)).found).toEqual([
    '2 rows of 1 curve for A',
  ]);
});
