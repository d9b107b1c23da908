import { expect, it } from 'vitest';
import { applyPickedTops } from './picked-tops.ts';

const zones = {
  ZONE: [
    { name: 'A', top: 10, base: 20 },
    { name: 'B', top: 20, base: 30 },
    { name: 'A', top: 40, base: 50 },
  ],
};
const after = (...picks) =>
  applyPickedTops(
    zones,
    picks.map(([name, from, depth]) => ({ level: 'ZONE', name, from, depth })),
    100,
  ).ZONE?.map(({ name, top, base }) => `${name} ${top}-${base}`);

it('splits the zone that a new top falls in', () => {
  expect(after(['C', null, 25])).toEqual(['A 10-20', 'B 20-25', 'C 25-30', 'A 40-50']);
});

it('reaches from a top outside any zone to the next top, or the bottom', () => {
  expect(after(['C', null, 5], ['D', null, 60])).toEqual([
    'C 5-10',
    'A 10-20',
    'B 20-30',
    'A 40-50',
    'D 60-100',
  ]);
});

it('moves a top and the base above it together', () => {
  expect(after(['B', 20, 15])).toEqual(['A 10-15', 'B 15-30', 'A 40-50']);
  expect(after(['B', 20, 26])).toEqual(['A 10-26', 'B 26-30', 'A 40-50']);
});

it('keeps the base of a zone that has none above it', () => {
  expect(after(['A', 40, 43])).toEqual(['A 10-20', 'B 20-30', 'A 43-50']);
  expect(after(['A', 40, 35])).toEqual(['A 10-20', 'B 20-30', 'A 35-50']);
});

it('removes one of a repeated zone, and a level with its last', () => {
  expect(after(['A', 40, null])).toEqual(['A 10-20', 'B 20-30']);
  expect(after(['A', 40, null], ['B', 20, null], ['A', 10, null])).toBeUndefined();
});
