import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasReferenceData, referenceFile } from '../../../scripts/reference-data.ts';
import { countAndSum, naiveCsv, naiveLas, naiveText } from './naive.test-support.ts';
import { columnsIn, read } from './reading.test-support.ts';

/** Every sample that is not read, and why. */
const REFUSED = {
  'las-conformance/header_only.las': 'no data (~A) section',
  'las-conformance/issue83.las': '6 curves are declared but rows have 4 columns',
  'las-conformance/missing_a_section.las': 'the data section has no rows',
  'las-conformance/not_a_las_file.las': 'the columns have no names',
  'las-field/canada-nova-scotia/LICENSE.txt': 'neither a LAS file nor a table',
  'las-field/cyrillic/cp1251_2.0_based.las': 'no data (~A) section',
  'tables/BASIC_FILE.dlis': 'DLIS',
};

/** Kind, rows, and the sum of their depths or tops, as pandas and openpyxl give them. */
const TABLES = {
  'force2020/casing.xlsx': ['casing', 285, 419241.44],
  'force2020/group-tops.xlsx': ['tops', 855, 1668869.0],
  'force2020/formation-tops.xlsx': ['tops', 1914, 4569019.0],
  'las-field/netherlands-nlog/L07-01 Stratigraphy Data.csv': ['tops', 41, 103554.25],
  'las-field/netherlands-nlog/L07-04 Stratigraphy Data.csv': ['tops', 44, 124016.22],
  'las-field/netherlands-nlog/L07-05 Stratigraphy Data.csv': ['tops', 13, 31177.5],
  'las-field/netherlands-nlog/P11-A-02_SURV.csv': ['survey', 91, 127177.54],
  'las-field/texas-wolfcamp/wfmp_tops.csv': ['tops', 12, 89835.0],
  'tables/15_9-F-12_survey.csv': ['survey', 126, 222497.58],
  'tables/Northernlights_wellpicks_modified.csv': ['tops', 38, 80628.0],
  'tables/P-63_cuttings.csv': ['intervals', 55, 9175.6],
  'tables/_Cuttings.xlsx': ['intervals', 155, 174262.5],
  'tables/P-129_striplog_from_cuttings.las': ['intervals', 155, 174262.5],
  'las-field/welly/P-135_cuttings.las': ['intervals', 2, 68.275],
  'volve/picks.csv': ['tops', 380, 940622.64],
};

/** Samples that the naive readers cannot take, with cells read off by eye. */
const BY_EYE = {
  'las-conformance/data_characters.las': { TIME: [1577836800, 1577836801], DEPT: [1500.2435, 1500.3519] },
  'las-conformance/sample_lastcolblanked.las': {
    SFLA: [123.45, 123.45, 123.45],
    ILM: [110.2, null, 110.2],
    ILD: [105.6, null, 105.6],
  },
};

const files = hasReferenceData
  ? ['las-field', 'las-conformance', 'tables', 'volve/wells']
      .flatMap((folder) =>
        readdirSync(referenceFile(folder), { recursive: true, encoding: 'utf8' }).map(
          (name) => `${folder}/${name}`,
        ),
      )
      .filter((file) => statSync(referenceFile(file)).isFile())
  : [];
const logFiles = files.filter((file) => !(file in REFUSED || file in TABLES || file in BY_EYE));
const readFile = (file) => read(readFileSync(referenceFile(file)), undefined, file);
const textOf = (file) => naiveText(readFileSync(referenceFile(file)));
const numbersOf = (curve) => (curve.texts ? [] : curve.values);

describe.skipIf(!hasReferenceData)('sample files (skipped without LITHOSCOPE_DATA)', () => {
  test.each(Object.entries(REFUSED))('%s is refused', async (file, cause) => {
    expect((await readFile(file)).refused).toMatchObject([{ file, message: expect.stringContaining(cause) }]);
  });

  test.each(logFiles.filter((file) => /\.las$/i.test(file)))(
    '%s agrees with a naive reader',
    async (file) => {
      const [{ index, curves }] = (await readFile(file)).wells;
      const columns = naiveLas(textOf(file));
      expect(index.values.length).toBe(columns[0].length);
      expect([index, ...curves].map((curve) => countAndSum(numbersOf(curve)))).toEqual(
        columns.map(countAndSum),
      );
    },
  );

  test.each(logFiles.filter((file) => file.endsWith('.csv')))(
    '%s agrees with a naive reader',
    async (file) => {
      const [{ index, curves }] = (await readFile(file)).wells;
      const columns = [...naiveCsv(textOf(file))].filter(([heading]) => heading !== '' && heading !== 'WELL');
      expect(index.values.length).toBe(columns[0][1].length);
      expect([index, ...curves].map((curve) => countAndSum(numbersOf(curve)))).toEqual(
        columns.map(([, values]) => countAndSum(values)),
      );
    },
  );

  test('a workbook of logs agrees with its CSV twin', async () => {
    expect(logFiles.filter((file) => !/\.(las|csv)$/i.test(file))).toEqual(['tables/W1 Well Logs.xlsx']);
    const [{ index, curves }] = (await readFile('tables/W1 Well Logs.xlsx')).wells;
    const twin = naiveCsv(textOf('tables/W1 Well Logs.csv'));
    expect(curves.length + 1).toBe(twin.size - 1);
    for (const { mnemonic, values } of [index, ...curves]) {
      const [count, sum] = countAndSum(twin.get(mnemonic));
      expect(countAndSum(values)).toEqual([count, expect.closeTo(sum, 6)]);
    }
  });

  test.each(Object.entries(BY_EYE))('%s holds the cells seen in it', async (file, cells) => {
    expect(columnsIn((await readFile(file)).wells[0])).toMatchObject(cells);
  });

  test.each(Object.entries(TABLES))('%s is a table', async (file, [kind, rowCount, sum]) => {
    const { wells, tables } = await readFile(file);
    expect(wells).toEqual([]);
    expect(
      tables.map((table) => [table.kind, ...countAndSum(table.rows.map((row) => row.depth ?? row.top))]),
    ).toEqual([[kind, rowCount, expect.closeTo(sum, 4)]]);
  });

  test('LAS 3.0 gives its tops and survey beside the logs', async () => {
    const [survey, tops] = (await readFile('las-conformance/3.0/sample_3.0.las')).tables;
    expect(survey).toMatchObject({
      kind: 'survey',
      depthUnit: 'M',
      rows: { length: 7, 6: { depth: 600, inclination: 7.41, azimuth: 204.39 } },
    });
    expect(tops.rows.map(({ name, depth, base }) => [name, depth, base])).toEqual([
      ['Viking', 545.5, 602],
      ['Colony', 602, 615],
      ['Basal Quartz', 615, 655],
    ]);
  });

  test.each([
    ['las-field/cyrillic/cp1251_2.0_well_name.las', 'Примерная-1 / бис(ё)'],
    ['las-field/cyrillic/expand_points_01.las', '12-Сплошная'],
    ['las-field/texas-wolfcamp/38334746.las', 'UNIVERSITY 6-7 NO.1'],
    ['las-field/usgs/260341080252801.19980915.NN.las', 'HOLE 5'],
    ['volve/witsml/F-4-depth-log.xml', 'NO 15/9-F-4'],
  ])('%s names its well', async (file, name) => {
    expect((await readFile(file)).wells[0].name).toBe(name);
  });
});
