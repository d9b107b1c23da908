import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { chunksToText } from './byte-writer.ts';
import { csvChunks, csvText } from './csv.ts';

const parse = (text) => Papa.parse(text.replace(/\n$/, ''), { delimiter: ',', newline: '\n' }).data;

test('any double reads back exactly, and never has an exponent', () => {
  const logValue = fc
    .tuple(fc.maxSafeInteger(), fc.nat(16), fc.nat(15))
    .map(([n, keep, places]) => Number(`${n % 10 ** keep}e-${places}`));
  const value = fc.oneof(logValue, fc.double({ noNaN: true, noDefaultInfinity: true }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), (values) => {
      const lines = chunksToText(csvChunks([{ name: 'X', values }], { header: false })).trim();
      expect(lines).not.toMatch(/e/i);
      expect(lines.split('\n').map((line) => Number(line) + 0)).toEqual(values.map((each) => each + 0));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('writes constant, coded, rounded and missing cells', () => {
  const chunks = csvChunks([
    { name: 'WELL', text: 'A, "B"' },
    { name: 'ROCK', values: [1, -1, NaN], texts: ['sand', 'skifer ø'] },
    { name: 'P', values: Float32Array.of(0.1, -0.00001, NaN), decimals: 3 },
    { name: 'DEPTH', values: [100, 100.5, -0.25] },
  ]);
  expect(parse(chunksToText(chunks))).toEqual([
    ['WELL', 'ROCK', 'P', 'DEPTH'],
    ['A, "B"', 'skifer ø', '0.1', '100'],
    ['A, "B"', '', '0', '100.5'],
    ['A, "B"', '', '', '-0.25'],
  ]);
});

test('names that begin like formulas stay text, and numbers stay numbers', () => {
  const names = ['=1+1', '+A1', '-A1', '@SUM(A1)', ' =A1', '=A1\nB'];
  const rows = parse(
    csvText(
      ['=H'],
      [...names, '-5.5', -3].map((cell) => [cell]),
    ),
  );
  expect(rows.flat()).toEqual([...['=H', ...names].map((name) => `'${name}`), '-5.5', '-3']);
});

test('a long table comes in several chunks that join up', () => {
  const values = Float64Array.from({ length: 100_000 }, (_, row) => row / 8);
  const chunks = [...csvChunks([{ name: 'X', values }], { header: false })];
  expect(chunks.length).toBeGreaterThan(2);
  expect(chunksToText(chunks)).toBe(`${values.join('\n')}\n`);
});
