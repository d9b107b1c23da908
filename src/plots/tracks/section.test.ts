import { expect, it } from 'vitest';
import { zoneColour } from './draw-body.ts';
import { composeSection, drawSectionBody } from './section.ts';
import { curveTrack, layoutOf } from './templates.ts';
import { LIGHT_THEME } from './theme.ts';
import { pictureOf, wellOf } from './tracks.test-support.ts';

const logs = [1020, 1060, null].map((top) => ({
  well: wellOf(1000, { GR: () => 50 }, { zones: top ? { ZONE: [{ name: 'A', top, base: top + 20 }] } : {} }),
  scheme: null,
}));
const options = { layout: layoutOf(curveTrack('g', ['GR'])), level: 'ZONE', width: 600, theme: LIGHT_THEME };

it('lays a top level, and hangs a well that lacks it at the mean of the others', () => {
  const { wells } = composeSection(logs, { ...options, datum: 'A' });
  expect(wells.map(({ offset, adrift }) => [offset, adrift])).toEqual([
    [1020, false],
    [1060, false],
    [1040, true],
  ]);
  expect(wells.flatMap(({ zones }) => zones.map(({ top }) => top))).toEqual([0, 0]);
});

it('joins a zone between the wells that have it', () => {
  const section = composeSection(logs, { ...options, datum: null });
  const { surface, colourAt } = pictureOf(600, 100);
  drawSectionBody(
    surface,
    section,
    { top: 1000, base: 1100 },
    { left: 0, width: 600 },
    { y: 0, height: 100 },
  );
  const [first, second] = section.wells.map(({ x, plot }, at) =>
    Math.round((x + plot.width + section.wells[at + 1]?.x) / 2),
  );
  expect([colourAt(first, 30), colourAt(first, 50), colourAt(second, 70)]).toEqual([
    '#ffffff',
    zoneColour('A', LIGHT_THEME),
    '#ffffff',
  ]);
});
