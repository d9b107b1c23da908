import { expect, test } from 'vitest';
import { type AdviceEntry, recordCsv, standingOf } from './record.ts';

const entry: AdviceEntry = {
  time: 0,
  depth: 3120.25,
  rock: 'Sandstone',
  confidence: 0.99,
  verdict: 'stands',
  advice: 'Run on',
  needsSignOff: true,
  signOff: null,
};
const signed = (isApproved: boolean) => ({
  ...entry,
  signOff: { engineer: '=A. Berg', isApproved, note: 'Seen, agreed', time: 60_000 },
});

test('in the reservoir entry, only an approval makes advice stand', () => {
  expect([entry, signed(false), signed(true)].map((each) => standingOf(each).stands)).toEqual([
    false,
    false,
    true,
  ]);
  expect(standingOf({ ...entry, needsSignOff: false }).stands).toBe(true);
});

test('the record holds the sign-off, with names as text', () => {
  expect(recordCsv('A-1', [signed(true)]).split('\n')[1]).toBe(
    `A-1,1970-01-01T00:00:00.000Z,3120.25,Sandstone,0.99,Stands,Run on,yes,Approved by =A. Berg,"'=A. Berg",1970-01-01T00:01:00.000Z,"Seen, agreed"`,
  );
});
