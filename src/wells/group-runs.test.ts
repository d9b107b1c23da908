import { expect, test } from 'vitest';
import { DEFAULT_FIELD_SETTINGS } from './field-settings.ts';
import { groupRuns } from './group-runs.ts';
import { makeWell, series } from './make-well.test-support.ts';
import { prepareWell } from './prepare-well.ts';
import { wellKey } from './well-names.ts';

const group = (runs, settings = {}) => groupRuns(runs, { ...DEFAULT_FIELD_SETTINGS, ...settings });
const run = (name, header = {}, wave = Math.sin) =>
  makeWell(
    name,
    { 'DEPT.m': series(200, (row) => row), GR: series(200, (row) => 80 + 30 * wave(row / 5)) },
    header,
  );

test.each([
  ['NO 15/9-F-11 A', '15_9-f-11a'],
  ['L07-01', 'L7-1'],
  ['42-383-34746', '42383347460000'],
  ['University 6-7 No.1', 'UNIVERSITY 6-7 #1'],
])('%s is %s', (a, b) => expect(wellKey(a)).toBe(wellKey(b)));

test('placeholders match nothing, and numbers do not run together', () => {
  expect(['WELL', ' ', 'Unknown', '-999.25', null].map(wellKey)).toEqual(['', '', '', '', '']);
  expect(wellKey('31/2-11')).not.toBe(wellKey('31/21-1'));
  expect(
    group([run('WELL', { file: 'a.las' }), run('WELL', { file: 'b.las' }, Math.cos)]).groups,
  ).toHaveLength(2);
});

test('a file given twice adds nothing', () => {
  const first = run('A-1');
  const { groups } = group([first, run('A-1', { file: 'copy.las' })]);
  expect(groups).toHaveLength(1);
  expect(groups[0].source).toBe(first);
});

test('sidetracks stay apart, even under the number of their main bore', () => {
  const UWI = '4238334746';
  expect(group([run('A-1', { UWI }), run('A-1 ST1', { UWI }), run('A-1 T2')]).groups).toHaveLength(3);
});

const upper = makeWell(
  'A-1',
  { 'DEPT.m': [1, 2, 3, 4], GR: [10, 20, null, 40], NPHI: [20, 20, 20, 20], ROCK: ['a', 'a', 'b', 'b'] },
  { file: 'upper' },
);
const lower = makeWell(
  'a 1',
  { 'DEPT.m': [5.1, 4.1, 3.1], GR: [51, 41, 31], NPHI: [0.3, 0.3, 0.3], ROCK: ['c', 'b', 'b'] },
  { file: 'lower', UWI: 'X77' },
);

test('runs merge on depth with the values that were read, in whichever order they come', () => {
  for (const runs of [
    [upper, lower],
    [lower, upper],
  ]) {
    const [{ id, source }] = group(runs).groups;
    const [gamma, , rock] = source.curves;
    expect(id).toBe('X-77');
    expect([...source.index.values]).toEqual([1, 2, 3, 4, 5.1]);
    expect([...gamma.values]).toEqual([10, 20, 31, 40, 51]);
    expect([...rock.values].map((value) => rock.texts[value]).join('')).toBe('aabbc');
    expect([...prepareWell(source).logs.NPHI]).toEqual([0.2, 0.2, 0.2, 0.2, 0.3].map(Math.fround));
  }
});

test("the user's order of runs decides an overlap", () => {
  const [{ source }] = group([upper, lower], { runOrder: { 'X-77': ['lower'] } }).groups;
  expect([...source.curves[0].values]).toEqual([10, 20, 31, 41, 51]);
});

test('namesakes that disagree stay apart until the user says', () => {
  const runs = [run('A-1', { file: 'a.las' }), run('A-1', { file: 'b.las' }, Math.cos)];
  expect(group(runs).groups.map(({ name }) => name)).toEqual(['A-1', 'A-1 (b)']);
  expect(group(runs).questions).toEqual([
    { id: 'A-1', name: 'A-1', files: ['a.las', 'b.las'], logs: ['GR'] },
  ]);
  expect(group(runs, { mergeAnswers: { 'A-1': true } }).groups).toHaveLength(1);
  expect(group(runs, { mergeAnswers: { 'A-1': false } }).questions).toEqual([]);
  expect(group([runs[0], run('A-1', {}, (at) => 1.2 * Math.sin(at + 0.1))]).groups).toHaveLength(1);
});
