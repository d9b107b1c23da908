import { expect, test } from 'vitest';
import { columnsIn, read } from './reading.test-support.ts';

const witsml = (indexType, index, rows) => `<?xml version="1.0"?>
<logs xmlns="http://www.witsml.org/schemas/1series" version="1.4.1.1"><log><nameWell>A</nameWell><nameWellbore>007 &amp; B</nameWellbore>
<indexType>${indexType}</indexType><indexCurve>${index}</indexCurve><nullValue>-1</nullValue>
<logCurveInfo uid="a"><mnemonic>WOB</mnemonic><nullValue>9</nullValue><curveDescription>Weight</curveDescription></logCurveInfo>
<logData><mnemonicList>${index},WOB,GR</mnemonicList><unitList>m,N,gAPI</unitList>
${rows.map((row) => `<data>${row}</data>`).join('\n')}</logData></log></logs>`;

test("a depth log keeps its units, and loses the log's and each curve's null values", async () => {
  const [well] = (await read(witsml('measured depth', 'Depth', ['10,9,9', '11,2e4,-1', '12,,50']))).wells;
  expect(well).toMatchObject({
    name: '007 & B',
    curves: [{ unit: 'N', description: 'Weight' }, { unit: 'gAPI' }],
  });
  expect(columnsIn(well)).toEqual({ Depth: [10, 11, 12], WOB: [null, 20_000, null], GR: [9, null, 50] });
});

test('a time log is indexed in seconds since 1970', async () => {
  const [well] = (await read(witsml('date time', 'Time', ['2016-09-29T00:06:28.500Z,1,2']))).wells;
  expect([well.timeIndexed, well.index.values[0]]).toEqual([
    true,
    Date.parse('2016-09-29T00:06:28.500Z') / 1000,
  ]);
});

test('a short row, damaged XML and other XML are refused', async () => {
  const refusalOf = async (xml) => (await read(xml)).refused[0];
  expect(await refusalOf(witsml('measured depth', 'Depth', ['10,1,2', '11,1']))).toMatchObject({
    line: 7,
    message: expect.stringMatching(/2 values/),
  });
  expect((await refusalOf(witsml('measured depth', 'Depth', ['10,1,2']).slice(0, -20))).message).toMatch(
    /damaged/,
  );
  expect((await refusalOf('<wells><well/></wells>')).message).toMatch(/no WITSML 1.4.1 log/);
});
