import { expect, test } from 'vitest';
import { seededRandom } from '../base/random.ts';
import { summariseOffsetWell } from './offset-wells.ts';
import { columnFor, wellOf } from './wells.test-support.ts';

const depths = Array.from({ length: 400 }, (_, row) => 1000 + row / 2);

/** A well `km` east whose one zone is all of class `label`. */
function wellAt(km, label) {
  const random = seededRandom(km);
  return wellOf(
    depths,
    { GR: depths.map(() => 100 * random()) },
    {
      location: { x: 1000 * km, y: 0, system: '' },
      zones: { ZONE: [{ name: 'A', top: 1000, base: 1200 }] },
      labels: new Int16Array(depths.length).fill(label),
    },
  );
}

function shareOfClassOne(well, offsets) {
  const offsetWells = offsets.map((offset) => summariseOffsetWell(offset, offset.labels, ['ZONE'], 2));
  return columnFor(well, { kind: 'offset-share', level: 'ZONE', part: 1 }, { offsetWells })[200];
}

test('offset wells count by 1 / (km + 5)^2', () => {
  expect(shareOfClassOne(wellAt(0, 0), [wellAt(5, 1), wellAt(15, 0)])).toBeCloseTo(0.8, 2);
});

test("a well's own labels never enter its own feature, under any name", () => {
  const well = wellAt(0, 1);
  expect(shareOfClassOne({ ...well, id: 'copy', name: 'copy' }, [well, wellAt(15, 0)])).toBe(0);
  expect(shareOfClassOne(well, [well])).toBeNaN();
});
