import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasReferenceData, referenceFile } from '../../../scripts/reference-data.ts';
import { DEFAULT_FIELD_SETTINGS } from '../../wells/field-settings.ts';
import { GrowingColumns } from '../../wells/live/growing-columns.ts';
import { callColumns, logColumn } from '../../wells/live/live-table.ts';
import { offsetOf } from '../../wells/live/sensors.ts';
import { liveModel, newWell } from './live.test-support.ts';
import { DEFAULT_LIVE_SETTINGS, LiveSession } from './session.ts';

const KEYS = ['GR', 'RDEP', 'RHOB', 'NPHI', 'DTC'];

/** The file as a rig rewrites it with the bit at a row: no units, and neutron in percent. */
function csvAt(rows: number, { name = 'A-1', from = 0 } = {}) {
  const { depth, logs } = newWell;
  const cell = (key: string, row: number) =>
    depth[row] > depth[rows - 1] - offsetOf(key)
      ? ''
      : (logs[key][row] * (key === 'NPHI' ? 100 : 1)).toFixed(3);
  const lines = Array.from(depth.subarray(from, rows), (metres, at) =>
    [name, metres, ...KEYS.map((key) => cell(key, from + at))].join(','),
  );
  return `${['WELL,DEPTH,GR,RDEP,RHOB,NPHI,DTC', ...lines].join('\n')}\n`;
}

const read = (session: LiveSession, text: BlobPart, name = 'rig.csv') =>
  session.read(name, new Blob([text]), DEFAULT_FIELD_SETTINGS);

async function sessionOf(...texts: string[]) {
  const session = new LiveSession(liveModel, DEFAULT_LIVE_SETTINGS);
  for (const text of texts) await read(session, text);
  return session;
}

function finalsOf({ follower }: LiveSession) {
  const { depth, calls } = callColumns(follower.table);
  return {
    depth: [...depth],
    calls: [...calls.subarray(0, follower.provisionalFrom)],
    neutron: [...logColumn(follower.table, 'NPHI')],
  };
}

const atOnce = finalsOf(await sessionOf(csvAt(600)));

test('a file that is rewritten as sensors pass, and caught mid-line, ends as if read once', async () => {
  const versions = Array.from({ length: 40 }, (_, step) => csvAt(15 * (step + 1)));
  const session = await sessionOf(...versions.flatMap((text) => [text.slice(0, -11), text]));
  expect(finalsOf(session)).toEqual(atOnce);
  expect(atOnce.calls).toHaveLength(500);
  expect(atOnce.neutron[100]).toBeCloseTo(newWell.logs.NPHI[100], 4);
});

test('repeated rows, a file cut short and one that starts lower down lose nothing', async () => {
  const repeated = csvAt(300) + csvAt(300, { from: 250 }).replace(/.*\n/, '');
  expect(
    finalsOf(await sessionOf(repeated, csvAt(40), csvAt(600, { from: 150 }), csvAt(600, { from: 590 }))),
  ).toEqual(atOnce);
});

test('a unit that is judged anew changes no final call', async () => {
  const asFraction = csvAt(200).replace(
    /^((?:[^,]*,){5})(\d+\.\d+)/gm,
    (_, start, neutron) => start + Number(neutron) / 100,
  );
  const session = await sessionOf(asFraction);
  const before = finalsOf(session);
  await read(session, csvAt(600, { from: 140 }));
  const after = finalsOf(session);
  expect(after.neutron[10]).not.toBeCloseTo(before.neutron[10]);
  expect(after.calls.slice(0, before.calls.length)).toEqual(before.calls);
});

test('goes on from saved rows and state', async () => {
  const { follower, state } = await sessionOf(csvAt(300));
  const table = new GrowingColumns();
  table.write(follower.table.block(0));
  const resumed = new LiveSession(liveModel, DEFAULT_LIVE_SETTINGS, table, structuredClone(state));
  expect((await read(resumed, csvAt(600))).rows[0]).toBe(200);
  expect(finalsOf(resumed)).toEqual(atOnce);
});

test("refuses another well's file and keeps its own rows", async () => {
  const session = await sessionOf(csvAt(600));
  await expect(read(session, csvAt(700, { name: 'B-2' }))).rejects.toThrow(/B-2.*A-1/);
  expect(finalsOf(session)).toEqual(atOnce);
});

test('puts a growing log on time onto depth, with gamma behind the bit', async () => {
  const bits = Array.from({ length: 900 }, (_, row) =>
    row < 400 ? row / 40 : row < 500 ? 7 : (row - 100) / 40,
  );
  const lines = bits.map((bit, row) => {
    const hole = Math.max(...bits.slice(0, row + 1));
    return `${new Date(1e12 + 10_000 * row).toISOString()},${1000 + bit},${1000 + hole},${bit < hole ? 0.1 : 8.5},${50.5 + bit}\n`;
  });
  const upTo = (rows: number) => `TIME,DBTM,DMEA,WOB,GR\n${lines.slice(0, rows).join('')}`;
  const { table } = (await sessionOf(upTo(300), upTo(450), upTo(700), upTo(900))).follower;
  expect([table.rows, table.depth[0]]).toEqual([199, 1000]);
  expect(new Set(logColumn(table, 'WOB'))).toEqual(new Set([8.5]));
  expect(logColumn(table, 'GR')[table.rowAt(1010)]).toBeCloseTo(65.55, 1);
});

describe.skipIf(!hasReferenceData)('WITSML logs from Volve (skipped without the reference data)', () => {
  test.each([
    ['F-4-depth-log.xml', 5],
    ['F-9-time-log.xml', 0],
  ])('%s has %i drilled rows', async (name, rows) => {
    const session = await sessionOf();
    await read(session, readFileSync(referenceFile('volve/witsml', name)), name);
    expect(session.follower.table.rows).toBe(rows);
  });
});
