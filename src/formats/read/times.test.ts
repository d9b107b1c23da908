import { describe, expect, test } from 'vitest';
import { columnsIn, read } from './reading.test-support.ts';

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

  test('a growing table goes by which of time and depth comes first, whatever its rows so far', async () => {
    const isByTime = async (text) => (await read(text, { isGrowing: true })).wells[0].timeIndexed;
    expect(await isByTime('Time,Depth,ROP\n10:00,100,5\n10:05,101,6\n')).toBe(true);
    expect(await isByTime('Depth,Time,ROP\n100,10:00,5\n100,10:05,6\n')).toBeUndefined();
  });

  test('a log by depth that carries time stamps stays one', async () => {
    const [well] = (await read('Time,Depth,ROP\n10:00,100,5\n10:05,101,6\n')).wells;
    expect([well.timeIndexed, well.index.mnemonic]).toEqual([undefined, 'Depth']);
  });
});
