import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { referenceFile } from '../../../scripts/reference-data.ts';
import { quietContext } from '../../base/pool.ts';
import { chunksToText } from '../../formats/write/byte-writer.ts';
import { DEFAULT_FIELD_SETTINGS } from '../../wells/field-settings.ts';
import { makeWell } from '../../wells/make-well.test-support.ts';
import { prepareWell } from '../../wells/prepare-well.ts';
import { simulateField } from '../../wells/simulate/simulate-field.ts';
import { importFiles } from '../import-files.ts';
import { predictWell } from '../predict.ts';
import { prepareField } from '../prepare-field.ts';
import { trainModel } from '../train.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../train-options.ts';
import { validate } from '../validate.ts';
import { exportLogs } from './export-logs.ts';
import { exportTable } from './lithology-tables.ts';
import { wellFile } from './well-file.ts';

const OPTIONS = { withCurves: true, modelName: 'test' };
const TRAINING = { ...DEFAULT_TRAIN_OPTIONS, recipe: 'baseline', effort: 'quick', tuning: { rounds: 5 } };

const read = (files) =>
  importFiles(
    { files: Object.entries(files).map(([name, bytes]) => ({ name, blob: new Blob([bytes]) })) },
    quietContext,
  );
const textOf = (source, options, prediction = null) =>
  chunksToText(
    wellFile({ source, well: prepareWell(source), prediction }, { ...OPTIONS, ...options }).chunks,
  );
const cellsOf = ({ index, curves }) =>
  [index, ...curves].map(({ values, texts }) =>
    Array.from(values, (value) => (texts ? (texts[value] ?? NaN) : value + 0)),
  );
const curve = (mnemonic, values, unit = '') => ({
  mnemonic,
  unit,
  description: '',
  values: Float64Array.from(values),
});
const fieldOf = (runs, tables = [], labelColumn = 'LITHOLOGY') =>
  prepareField({ runs, tables, settings: { ...DEFAULT_FIELD_SETTINGS, labelColumn } }, quietContext);

test.each(['las', 'csv'])('writing %s and reading it gives the same numbers', async (format) => {
  const measured = fc
    .tuple(fc.integer({ min: -9e8, max: 9e8 }), fc.integer({ min: 7, max: 12 }))
    .map(([digits, places]) => Number(`${digits}e-${places}`));
  const value = fc.oneof(measured, fc.double({ min: -900, max: 900 }), fc.constant(NaN));
  const rows = fc.array(fc.tuple(fc.double({ min: 0.01, max: 2, noNaN: true }), value, value), {
    minLength: 2,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(rows, fc.boolean(), async (table, isUpward) => {
      let depth = 1500;
      const source = {
        name: '=Well, "1"',
        file: 'in',
        header: { well: [], parameters: [], other: '' },
        index: curve(
          'DEPT',
          table.map(([step]) => (depth += isUpward ? -step : step)),
          'FT',
        ),
        curves: [
          curve(
            'A',
            table.map((row) => row[1]),
          ),
          curve(
            'B',
            table.map((row) => row[2]),
          ),
        ],
      };
      const { wells, refused } = await read({ [`out.${format}`]: textOf(source, { format }) });
      expect(refused).toEqual([]);
      expect([wells[0].name, wells[0].index.unit]).toEqual([source.name, 'FT']);
      expect(cellsOf(wells[0])).toEqual(cellsOf(source));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a depth with no unit is written in the one that it was taken to be in', () => {
  const source = makeWell('A', { X: [100, 101], GR: [1, 2] });
  const well = prepareWell(source, { ...DEFAULT_FIELD_SETTINGS, depthUnit: 'ft' });
  const { chunks } = wellFile({ source, well, prediction: null }, { ...OPTIONS, format: 'las' });
  expect(chunksToText(chunks)).toMatch(/STRT\.FT +100 [^]*DEPT\.FT/);
});

const FIELD_FILES = referenceFile('las-conformance');

test.skipIf(!existsSync(FIELD_FILES))(
  'real LAS files come back the same (needs LITHOSCOPE_DATA)',
  async () => {
    const names = readdirSync(FIELD_FILES, { recursive: true }).filter((name) => /\.las$/i.test(name));
    const { wells } = await read(
      Object.fromEntries(names.map((name) => [name, readFileSync(join(FIELD_FILES, name))])),
    );
    expect(wells.length).toBeGreaterThan(30);
    for (const source of wells.filter(({ timeIndexed }) => !timeIndexed)) {
      const [again] = (await read({ 'out.las': textOf(source, { format: 'las' }) })).wells;
      expect({ file: source.file, cells: cellsOf(again) }).toEqual({
        file: source.file,
        cells: cellsOf(source),
      });
    }
  },
);

describe('with predictions', () => {
  let field;
  let model;
  const exportedOf = ({ wells, sources }) =>
    wells.map((well, at) => ({ source: sources[at], well, prediction: predictWell(model, well) }));
  const exportAndRead = async (from, format) => {
    const { blob } = await exportLogs(
      { wells: exportedOf(from), options: { ...OPTIONS, format } },
      quietContext,
    );
    const files = unzipSync(new Uint8Array(await blob.arrayBuffer()));
    return { files, field: await fieldOf((await read(files)).wells) };
  };

  beforeAll(async () => {
    const { wells } = simulateField({ wells: 3, metres: 120 });
    const { scheme } = await fieldOf(wells);
    const asText = ({ values, ...label }) => ({
      ...label,
      values: values
        .map((code) => scheme.classes.findIndex((each) => each.code === code))
        .map((at) => (at < 0 ? NaN : at)),
      texts: scheme.classes.map(({ name }) => name),
    });
    field = await fieldOf(
      wells.map((well) => ({
        ...well,
        curves: well.curves.map((each) => (each.mnemonic === 'LITHOLOGY' ? asText(each) : each)),
      })),
    );
    model = await trainModel({ field, options: TRAINING }, quietContext);
  });

  test('an upward log in feet keeps its order and depths, each with its own call', () => {
    const [source] = field.sources;
    const flip = (each) => ({ ...each, values: each.values.toReversed() });
    const index = curve('DEPT', source.index.values.map((metres) => metres / 0.3048).reverse(), 'FT');
    const upward = { ...source, index, curves: source.curves.map(flip) };
    const prediction = predictWell(model, field.wells[0]);
    const [head, ...rows] = textOf(upward, { format: 'csv', withCurves: false }, prediction)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const { classes } = model.scheme;
    expect(head).toEqual([
      'WELL',
      'DEPTH',
      'LITH_PRED',
      'LITH_NAME',
      'LITH_CONF',
      ...classes.map(({ code }) => `LITH_P_${code}`),
    ]);
    expect(rows.map((row) => Number(row[1]))).toEqual([...index.values]);
    expect(rows.map((row) => row[3]).reverse()).toEqual(
      Array.from(prediction.calls, (call) => classes[call]?.name ?? ''),
    );
    for (const row of rows.filter((cells) => cells[2]))
      expect(row[4]).toBe(row[head.indexOf(`LITH_P_${row[2]}`)]);
  });

  test.each(['las', 'csv'])(
    '%s imported and exported again has the same columns and scores',
    async (format) => {
      const first = await exportAndRead(field, format);
      const second = await exportAndRead(first.field, format);
      const shapeOf = ({ sources: [{ curves, header }] }) => [
        curves.map(({ mnemonic }) => mnemonic),
        header.parameters,
      ];
      expect(shapeOf(second.field)).toEqual(shapeOf(first.field));
      const scoresOf = async (each) =>
        (await validate({ field: each, options: TRAINING, folds: 3 }, quietContext)).scores;
      expect(await scoresOf(second.field)).toEqual(await scoresOf(field));
    },
  );

  test('beds read back as intervals give every row its call', async () => {
    const wells = exportedOf(field).map(({ well, prediction }) => ({
      well,
      classes: prediction.calls,
      confidence: prediction.confidence,
    }));
    const { blob } = exportTable({
      table: 'beds',
      wells,
      scheme: model.scheme,
      netCodes: [],
      depthUnit: 'ft',
    });
    const { tables } = await read({ 'beds.csv': blob });
    const unlabelled = field.sources.map((well) => ({
      ...well,
      curves: well.curves.filter(({ texts }) => !texts),
    }));
    const again = await fieldOf(unlabelled, tables);
    const namesOf = (classes, scheme) => Array.from(classes, (position) => scheme.classes[position]?.name);
    expect(again.wells.map(({ labels }) => namesOf(labels, again.scheme))).toEqual(
      wells.map(({ classes }) => namesOf(classes, model.scheme)),
    );
  });
});
