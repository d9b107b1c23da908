import { expect, test } from 'vitest';
import { tvdFromSurvey } from './trajectory.ts';

test('a constant build follows its circle between stations, and runs straight past the last', () => {
  const radius = 500;
  const survey = [0, 30, 60].map((inclination) => ({
    depth: 1000 + (radius * inclination * Math.PI) / 180,
    inclination,
    azimuth: 70,
  }));
  const end = survey[2].depth;
  const expected = [
    400,
    1000 + radius * Math.sin(0.2),
    1000 + radius * Math.sin(0.8),
    1050 + radius * Math.sin(Math.PI / 3),
  ];
  const tvd = tvdFromSurvey(survey.toReversed(), Float64Array.of(400, 1100, 1400, end + 100));
  for (const [row, depth] of expected.entries()) expect(tvd[row]).toBeCloseTo(depth, 2);
});

test('a turn gives the depth of the ratio-factor formula', () => {
  const survey = [
    { depth: 0, inclination: 15, azimuth: 20 },
    { depth: 100, inclination: 25, azimuth: 45 },
  ];
  expect(tvdFromSurvey(survey, Float64Array.of(100))[0]).toBeCloseTo(94.01, 2);
});
