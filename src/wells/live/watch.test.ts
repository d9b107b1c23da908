import { describe, expect, test } from 'vitest';
import { DEFAULT_TIERS, verdictAt } from './tiers.ts';
import { newWatchState, watchRows, type WatchSettings } from './watch.ts';

/** A row every 0.25 m from 100 m, with one digit per call. */
function columnsOf(calls: string, confidence = 0.9) {
  return {
    depth: Float64Array.from(calls, (_, row) => 100 + row / 4),
    calls: Int16Array.from(calls, Number),
    confidence: new Float32Array(calls.length).fill(confidence),
  };
}

const settings: WatchSettings = {
  tiers: DEFAULT_TIERS,
  hold: 1,
  tops: [],
  topWarning: 2,
  reservoirEntry: null,
};

function eventsOf(calls: string, kind: string, changes: Partial<WatchSettings> = {}) {
  const events = watchRows(newWatchState(), columnsOf(calls), 0, { ...settings, ...changes });
  return events.filter((event) => event.kind === kind);
}

describe('tiers', () => {
  test.each([
    ['0001', 0.86, 'stands'],
    ['0001', 0.85, 'disputed'],
    ['0111', 0.85, 'agreed'],
    ['0111', 0.6, 'agreed'],
    ['1111', 0.59, 'uncertain'],
  ])('calls %s at confidence %f: %s', (calls, confidence, verdict) => {
    expect(verdictAt(columnsOf(calls, confidence), 3, DEFAULT_TIERS)).toBe(verdict);
  });

  test('follow edited thresholds', () => {
    expect(verdictAt(columnsOf('0001', 0.5), 3, { ...DEFAULT_TIERS, high: 0.4, low: 0.2 })).toBe('stands');
  });
});

describe('alerts', () => {
  test('a flicker is not a change of rock; a bed that holds is announced once', () => {
    expect(eventsOf('000000101100000011111111111', 'rock')).toEqual([
      { kind: 'rock', depth: 105, from: 0, to: 1 },
    ]);
  });

  test('a rock that is called without conviction is not announced', () => {
    const events = watchRows(newWatchState(), columnsOf('000000111111', 0.4), 0, settings);
    expect(events).toMatchObject([{ kind: 'advice', rock: 0, verdict: 'uncertain' }]);
  });

  test('a prognosed top is announced once, and one above the first row never', () => {
    const tops = [
      { name: 'Hugin', depth: 104 },
      { name: 'Ty', depth: 50 },
    ];
    expect(eventsOf('0'.repeat(30), 'top', { tops })).toEqual([{ kind: 'top', depth: 102, top: tops[0] }]);
  });

  test('advice inside the reservoir entry needs a sign-off however confident it is', () => {
    expect(eventsOf('0'.repeat(30), 'advice', { reservoirEntry: { top: 103, base: 105 } })).toMatchObject([
      { depth: 101, verdict: 'stands', needsSignOff: false },
      { depth: 103, verdict: 'stands', needsSignOff: true },
      { depth: 105, verdict: 'stands', needsSignOff: false },
    ]);
  });

  test('advice is withdrawn at once and restored after the hold', () => {
    expect(eventsOf('000000100000', 'advice')).toMatchObject([
      { depth: 101, verdict: 'stands' },
      { depth: 101.5, verdict: 'disputed' },
      { depth: 102.5, verdict: 'stands' },
    ]);
  });
});
