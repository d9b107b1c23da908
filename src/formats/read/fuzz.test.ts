import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cellsIn, lasText, read } from './reading.test-support.ts';

const folder = new URL('./fixtures/', import.meta.url);
const seeds = [
  ...readdirSync(folder).map((name) => readFileSync(new URL(name, folder))),
  'Well,Surface,MD\nA,X Gp. Top,1\nA,Y Fm. Top,2\nA,Y Fm. Base,3\n',
  'MD,INC,AZI\n0,0,0\n10,1,20\n',
  'Date,Time,Depth\n2024-01-02,10:00:00,5\n2024-01-02,10:00:05,5\n',
  '~V\nVERS. 3.0:\nDLM. COMMA:\n~Tops_Definition\nTOPT.M:\nTOPN.:\n~Tops_Data|Tops_Definition\n1,"a"\n~Log_Definition\nDEPT.M:\nGR.:\n~Log_Data\n1,2\n',
  '<logs><log><indexCurve>D</indexCurve><logData><mnemonicList>D,GR</mnemonicList><data>1,2</data></logData></log></logs>',
].map((seed) => Buffer.from(seed));

const TOKENS = [
  '~A\n',
  '~C\n',
  '~V\n',
  '\n',
  '\r',
  '"',
  ',',
  ';',
  '\t',
  ' ',
  '.',
  ':',
  '-',
  '#',
  '1e999',
  '-999.25',
  'NaN',
  '\0',
  'DEPTH',
  'TOP',
  'constructor',
  '__proto__',
  '~constructor_Data\n',
  'å',
];
const edit = fc.record({
  at: fc.nat(),
  remove: fc.oneof(fc.nat(3), fc.nat(60)),
  insert: fc.oneof(
    fc.constantFrom(...TOKENS).map((token) => Buffer.from(token)),
    fc.uint8Array({ maxLength: 3 }),
  ),
});
const damage = (bytes, edits) =>
  edits.reduce((before, { at, remove, insert }) => {
    const start = at % (before.length + 1);
    return Buffer.concat([before.subarray(0, start), insert, before.subarray(start + remove)]);
  }, bytes);

/** What is wrong with an outcome: it must be sound data or a refusal. */
function faultsOf({ wells, tables, refused }) {
  const checks = {
    'says something': wells.length + tables.length + refused.length > 0,
    'names the file and a cause': refused.every(
      ({ file, message }) => file.startsWith('file') && !/undefined/.test(message),
    ),
    'has a whole index': wells.every(
      ({ index }) => index.values.length > 0 && index.values.every(Number.isFinite),
    ),
    'has unique mnemonics': wells.every(
      ({ index, curves }) =>
        new Set([index, ...curves].map(({ mnemonic }) => mnemonic)).size === curves.length + 1,
    ),
    'has curves as long as the index': wells.every(({ index, curves }) =>
      curves.every(({ values }) => values.length === index.values.length),
    ),
    'has finite values or known texts': wells
      .flatMap(({ curves }) => curves)
      .every(({ values, texts }) =>
        values.every((value) => Number.isNaN(value) || (texts ? value in texts : Number.isFinite(value))),
      ),
    'has depths in its tables': tables.every(({ rows }) =>
      rows.every((row) => Number.isFinite(row.depth ?? row.base - row.top)),
    ),
  };
  return Object.keys(checks).filter((check) => !checks[check]);
}

const runs = (numRuns) => ({ seed: 3, numRuns });

test('a damaged file gives sound data or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...seeds),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      async (seed, edits) => {
        expect(faultsOf(await read(damage(seed, edits)))).toEqual([]);
      },
    ),
    runs(1000),
  );
});

test('a damaged archive gives sound data or a refusal', async () => {
  const mtime = new Date(2020, 0);
  const archives = [
    gzipSync(seeds[0], { mtime }),
    zipSync({ 'a.las': seeds[0], 'b.csv': seeds.at(-4) }, { mtime }),
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...archives), edit, fc.boolean(), async (archive, change, inPlace) => {
      expect(
        faultsOf(
          await read(
            damage(Buffer.from(archive), [inPlace ? { ...change, remove: change.insert.length } : change]),
          ),
        ),
      ).toEqual([]);
    }),
    runs(200),
  );
});

test('any numbers, written in any layout, are read back exactly', async () => {
  const value = fc.option(
    fc.double({ min: -990, max: 1e12, noNaN: true }).map((number) => number + 0),
    { freq: 8 },
  );
  const rowsOf = fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 12 }),
    );
  await fc.assert(
    fc.asyncProperty(rowsOf, fc.constantFrom('las', 'wrapped', ',', ';', '\t'), async (rows, layout) => {
      const names = ['DEPTH', ...rows[0].map((_, column) => `K${column}`)];
      const lines = (missing, gap, afterDepth = gap) =>
        rows
          .map((cells, row) => row + afterDepth + cells.map((cell) => cell ?? missing).join(gap))
          .join('\n');
      const text =
        layout.length === 1
          ? `${names.join(layout)}\n${lines('', layout)}`
          : lasText(names, lines(-999.25, ' ', layout === 'las' ? ' ' : '\n'), {
              wrap: layout === 'las' ? 'NO' : 'YES',
            });
      const [{ curves }] = (await read(text)).wells;
      expect(curves.map(cellsIn)).toEqual(rows[0].map((_, column) => rows.map((cells) => cells[column])));
    }),
    runs(200),
  );
});
