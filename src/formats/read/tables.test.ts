import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { columnsIn, read } from './reading.test-support.ts';

const clean =
  'WELL,DEPTH,GR,RHOB,LITH\n007,1200,40.5,2.345,Sand\n007,1200.5,,2.412,Sand\nB,900,42,2.5,Shale\n';
const WELLS = [
  ['007', { DEPTH: [1200, 1200.5], GR: [40.5, null], RHOB: [2.345, 2.412], LITH: ['Sand', 'Sand'] }],
  ['B', { DEPTH: [900], GR: [42], RHOB: [2.5], LITH: ['Shale'] }],
];
const european = clean.replaceAll(',', ';').replaceAll('.', ',');
const wellsIn = ({ wells }) => wells.map((well) => [well.name, columnsIn(well)]);
const rowsIn = ({ tables }) =>
  tables.flatMap(({ rows }) =>
    rows.map((row) =>
      Object.entries(row).flatMap(([key, value]) => (key === 'file' || key === 'line' ? [] : [value])),
    ),
  );

function workbook(sheets) {
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (value === '') return '';
    return /^[1-9][\d.]*$/.test(value)
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rows = (csv) =>
    csv.split('\n').map(
      (line, row) =>
        `<row r="${row + 1}">${line
          .split(',')
          .map((value, column) => cell(value, column, row))
          .join('')}</row>`,
    );
  const names = Object.keys(sheets);
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${schema}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rows(sheets[name]).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

describe('a re-saved table gives the same wells', () => {
  test.each(
    Object.entries({
      plain: clean,
      tabs: clean.replaceAll(',', '\t'),
      bars: clean.replaceAll(',', '|'),
      spaces: clean.replace(',,', ',NaN,').replaceAll(',', '   '),
      'spaces after commas': clean.replaceAll(',', ', '),
      'semicolons and decimal commas': european,
      'tabs and decimal commas': european.replaceAll(';', '\t'),
      'quoted decimal commas': european.replace(/[^;\n]+/g, '"$&"').replaceAll(';', ','),
      'every cell quoted, after a space': clean.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
      'thousands separators': clean.replaceAll(/1200[^,]*/g, (depth) => `"1,${depth.slice(1)}"`),
      'European thousands': european.replaceAll('1200', '1.200'),
      'CRLF and a mark': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
      CR: clean.replaceAll('\n', '\r'),
      "Excel's Unicode text": Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le'),
      'sep= line': `sep=;\n${european}`,
      'title rows': `Logs of the Heron field, 2024\nExported: 3 May,,,,\nStart depth,900\n\n${clean}`,
      'a commented heading': `# export\n# ${clean}`,
      'a units row': clean.replace('\n', '\n,(m),gAPI,g/cm3,\n'),
      'units in the heading': clean.replace('DEPTH,GR,RHOB', 'DEPTH [m],GR (gAPI),RHOB g/cm3'),
      'empty rows': clean.replaceAll('\n', '\n\n,,,,\n'),
      'empty rows above and a column beside': `,,,,,\n${clean.replace(/^(?=.)/gm, ',')}`,
      'trailing delimiters': clean.replaceAll('\n', ',\n'),
      'trailing delimiters on rows only': clean.replace(/(Sand|Shale)\n/g, '$1,\n'),
      'a footer': `${clean}\nEnd of report\n`,
      'a repeated heading': clean.replace('\nB,', '\nWELL,DEPTH,GR,RHOB,LITH\nB,'),
      'a well named once': clean.replace('007,1200.5', ',1200.5'),
      'row numbers': clean.replace(/^(?=.)/gm, (_, at) => (at === 0 ? ',' : `${at},`)),
      'words for missing': clean.replace(',,', ',#N/A,'),
      'a stray null': clean.replace(',,', ',-999.25,'),
      'a row cut short': `${clean}B,900.5,4`,
      'an unusual well heading': clean.replace('WELL', 'Bohrung'),
      XLSX: workbook({ Sheet1: clean }),
    }),
  )('%s', async (title, content) => {
    const imported = await read(
      content,
      title.includes('unusual') ? { columns: { well: 'bohrung' } } : undefined,
    );
    expect(imported.refused).toEqual([]);
    expect(wellsIn(imported)).toEqual(WELLS);
  });
});

test.each([
  'Depth (ft)',
  'depth_ft',
  'MD [ft]',
  'Measured Depth, ft',
  'DEPTH FT',
  'Depth (ft MD)',
  'Depth in feet',
])('%s is depth in feet', async (heading) => {
  const [{ index }] = (await read(`GR;${heading}\n50;10\n51;11\n`)).wells;
  expect([index.unit, ...index.values]).toEqual([expect.stringMatching(/^(ft|feet)$/i), 10, 11]);
});

test('rows of wells may alternate, and a well column of any name is found where depth starts again', async () => {
  expect(wellsIn(await read('well,md,GR\nA,1,10\nB,1,20\nA,2,11\n'))).toEqual([
    ['A', { md: [1, 2], GR: [10, 11] }],
    ['B', { md: [1], GR: [20] }],
  ]);
  const { wells } = await read('Sondage,md,GR\nA,1,10\nA,2,11\nA,3,11\nB,1,20\nB,2,21\n');
  expect(wells.map(({ name }) => name)).toEqual(['A', 'B']);
});

test.each([
  ['a short row', 'DEPTH,GR,RHOB\n1,2,3\n2,3\n3,4,5\n', 3, /only 2 cells/],
  ['a long row', 'DEPTH,GR,RHOB\n1,2,3\n2,3,4,5\n3,4,5\n', 3, /4 cells/],
  ['decimal commas between commas', 'DEPTH,GR\n1,5,40,2\n2,0,41,3\n', 2, /4 cells/],
  ['columns in another order', 'DEPTH,GR,DT\n1,2,3\nDEPTH,DT,GR\n3,4,5\n', 3, /another order/],
  ['an open quotation mark', 'DEPTH,GR,LITH\n1,2,a\n2,3,"b\n3,4,c\n', 3, /quotation mark/],
  ['no depth', 'A,B\n1,2\n3,4\n', 1, /no depth column/],
  ['vertical depth only', 'TVD,GR\n1,2\n3,4\n', 1, /no depth column/],
  ['no heading', '1,2\n3,4\n', 1, /no names/],
])('%s is put to the user', async (_, text, line, cause) => {
  expect(await read(text)).toMatchObject({
    wells: [],
    refused: [{ line, isAmbiguous: true, message: expect.stringMatching(cause) }],
  });
});

test("the user's hints settle an ambiguous table", async () => {
  const { wells } = await read('9,1,40\n9,2,41\n', {
    roles: ['ignore', 'depth', 'curve'],
    names: ['', 'MD', 'GR'],
    well: 'A',
    depthUnit: 'ft',
  });
  expect([wellsIn({ wells }), wells[0].index.unit]).toEqual([[['A', { MD: [1, 2], GR: [40, 41] }]], 'ft']);
  expect(columnsIn((await read('DEPTH,GR,DT\n1,2\n2,3,4\n', { padShortRows: true })).wells[0]).DT).toEqual([
    null,
    4,
  ]);
});

test('quoted line ends, a late accent and line numbers carry across the pieces of a long table', async () => {
  const rows = Array.from(
    { length: 40_000 },
    (_, row) => `${row},${row % 89},"bed\n${row < 39_000 ? 'a' : 'å'}\nthat goes on"`,
  );
  const bytes = (lines) => Buffer.from(`DEPTH,GR,NOTE\n${lines.join('\n')}\n`, 'latin1');
  const { GR, NOTE } = columnsIn((await read(bytes(rows))).wells[0]);
  expect(GR.join()).toBe(rows.map((_, row) => row % 89).join());
  expect(NOTE.at(-1)).toBe('bed\nå\nthat goes on');
  expect((await read(bytes(rows.with(39_500, '1,2,3,4')))).refused[0].line).toBe(2 + 3 * 39_500);
});

test.each([
  [
    'tops',
    'Well Name,Top Name,MD (m)\nA,Top Hugin,10\nA,Sleipner,20',
    [
      ['A', 'ZONE', 'Hugin', 10, null],
      ['A', 'ZONE', 'Sleipner', 20, null],
    ],
  ],
  ['tops', 'Formation;Top;Base\nHugin;10,5;20', [[null, 'FORMATION', 'Hugin', 10.5, 20]]],
  [
    'tops',
    'well,top,depth\nA,Hugin,10\nB,Hugin,20',
    [
      ['A', 'ZONE', 'Hugin', 10, null],
      ['B', 'ZONE', 'Hugin', 20, null],
    ],
  ],
  [
    'tops',
    'Surface,MD\nVIKING GP. Top,10\nDraupne Fm. Top,10\nDraupne Fm. Base,15',
    [
      [null, 'GROUP', 'VIKING GP.', 10, null],
      [null, 'FORMATION', 'Draupne Fm.', 10, 15],
    ],
  ],
  [
    'tops',
    'Group,Formation,Top\nViking,Draupne,10\nViking,Heather,20',
    [
      [null, 'GROUP', 'Viking', 10, null],
      [null, 'FORMATION', 'Draupne', 10, null],
      [null, 'FORMATION', 'Heather', 20, null],
    ],
  ],
  [
    'tops',
    'Well,Hugin,Sleipner\nA,10,20\nB,,25',
    [
      ['A', 'ZONE', 'Hugin', 10, null],
      ['A', 'ZONE', 'Sleipner', 20, null],
      ['B', 'ZONE', 'Sleipner', 25, null],
    ],
  ],
  [
    'intervals',
    'Well: A\nFrom (m),To (m),Rock Type,Comment\n1,2,Sand,ok\n2,3 m,Shale',
    [
      ['A', 1, 2, 'Sand'],
      ['A', 2, 3, 'Shale'],
    ],
  ],
  ['intervals', 'hole_id,depth_from,depth_to,Gestein\nA,1,2,Sand', [['A', 1, 2, 'Sand']]],
  ['intervals', 'TOP,BASE,FORMATION,FACIES\n1,2,Hugin,3', [[null, 1, 2, '3']]],
  [
    'intervals',
    'DEPTH,FACIES\n1,Sand\n2.5,Shale\n7,',
    [
      [null, 1, 2.5, 'Sand'],
      [null, 2.5, 7, 'Shale'],
    ],
  ],
  [
    'survey',
    'MD,Incl (deg),Azim (deg),TVD,VS\n0,0,,0,0\n100,2,45,99.9,1',
    [
      [null, 0, 0, 0],
      [null, 100, 2, 45],
    ],
  ],
  [
    'casing',
    'Well,String,Shoe depth,Bit size\nA,20in casing,500,26\nA,7in liner,2500,8.5',
    [
      ['A', 500],
      ['A', 2500],
    ],
  ],
])('%s: %j', async (kind, text, rows) => {
  const imported = await read(text);
  expect(imported).toMatchObject({ wells: [], refused: [], tables: [{ kind }] });
  expect(rowsIn(imported)).toEqual(rows);
});

test('labels or zones on every sample stay a log', async () => {
  const { wells, tables } = await read('DEPTH,LITH,FORMATION\n1,a,X\n2,a,X\n3,a,X\n4,b,Y\n');
  expect([wells.length, tables.length]).toEqual([1, 0]);
});

test('each sheet of a workbook is read or refused by itself', async () => {
  const logs = 'DEPTH,GR\n1,40\n2,41';
  const { wells, tables, refused } = await read(
    workbook({ 'F-1': logs, Notes: 'Read me', Tops: 'Well,Zone,Top\nF-1,X,1' }),
    undefined,
    'b.xlsx',
  );
  expect(wells.map(({ name, file }) => [name, file])).toEqual([['F-1', 'b.xlsx [F-1]']]);
  expect([tables[0].kind, refused[0].file]).toEqual(['tops', 'b.xlsx [Notes]']);
});

describe('time logs', () => {
  const start = Date.UTC(2024, 2, 4, 23, 59, 50) / 1000;
  test.each([
    ['2024-03-04T23:59:50Z', '2024-03-05T00:00:05Z'],
    ['2024-03-05 01:59:50+02:00', '2024-03-05 02:00:05+02:00'],
    ['04.03.2024 23:59:50', '05.03.2024 00:00:05'],
    ['04/03/2024 23:59:50', '05/03/2024 00:00:05'],
    ['3/4/2024 11:59:50 PM', '3/5/2024 12:00:05 AM'],
    ['04-Mar-24 23:59:50.000', '05-Mar-24 00:00:05.000'],
  ])('%s', async (first, second) => {
    const [well] = (await read(`Time,Depth,ROP\n${first},100,5\n${second},100,0\n`)).wells;
    expect([well.timeIndexed, well.index.unit, columnsIn(well)]).toEqual([
      true,
      's',
      { Time: [start, start + 15], Depth: [100, 100], ROP: [5, 0] },
    ]);
  });

  test('a date column joins the clock, and a clock alone runs on past midnight', async () => {
    const times = async (text) => [...(await read(text)).wells[0].index.values];
    expect(await times('Date,Time,ROP\n2024-03-04,23:59:50,1\n2024-03-05,00:00:05,2\n')).toEqual([
      start,
      start + 15,
    ]);
    expect(await times('Time,ROP\n23:59:50,1\n00:00:05,2\n')).toEqual([86_390, 86_405]);
  });

  test('a log by depth that carries time stamps stays one', async () => {
    const [well] = (await read('Time,Depth,ROP\n10:00,100,5\n10:05,101,6\n')).wells;
    expect([well.timeIndexed, well.index.mnemonic]).toEqual([undefined, 'Depth']);
  });
});
