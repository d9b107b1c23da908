import { expect, test } from 'vitest';
import { lasText, read } from '../formats/read/reading.test-support.ts';
import { inspectionJson, inspectionText } from './inspection.ts';

const imported = await read(lasText(['DEPT.F', 'RHOZ.K/M3', 'NOTE'], '2 2400 "a b"\n1 -9999 -999.25\n'));
const json = (withValues) => JSON.parse([...inspectionJson(imported, withValues)].join(''));

test("the JSON has the index first, the file's own order and units, and null for missing", () => {
  expect(json(true)).toMatchObject({
    wells: [
      {
        name: 'A-1',
        rows: 2,
        curves: [
          { mnemonic: 'DEPT', unit: 'F', family: 'DEPTH', values: [2, 1] },
          { mnemonic: 'RHOZ', unit: 'K/M3', family: 'RHOB', values: [2400, null] },
          { mnemonic: 'NOTE', unit: '', family: null, values: ['a b', null] },
        ],
      },
    ],
    notices: [{ line: 13, message: expect.stringContaining('-9999') }],
  });
});

test('values are given only when asked for', () => {
  expect(json(false).wells[0].curves[1]).toEqual({ mnemonic: 'RHOZ', unit: 'K/M3', family: 'RHOB' });
});

test('the text is a table of curves', () => {
  expect([...inspectionText(imported)].join('')).toMatch(
    /^A-1: 2 rows in file\n.*\n.*\n {2}RHOZ +K\/M3 +RHOB +1 +2400 to 2400\n/,
  );
});
