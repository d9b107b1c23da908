// Evaporites, tight carbonates and coal are nearly pure, so their logs are known beforehand. Few wells hold them, and a model
// left to itself learns those wells rather than the rock.
import type { FeatureKind } from './feature-kind.ts';
import type { FeatureSpec } from './feature-set.ts';
import { fillMean, fillSpread } from './scale-features.ts';
import type { WellFrame } from './well-frame.ts';

/** Per curve, the mineral's chart-book reading and how far logs of it usually stray. */
type Response = Record<string, [reading: number, tolerance: number]>;

const MINERALS: { name: string; metres: number[]; response: Response }[] = [
  {
    name: 'halite',
    metres: [2, 12],
    response: { RHOB: [2.05, 0.06], DTC: [67, 2.5], NPHI: [0, 0.05], GR: [5, 12] },
  },
  {
    name: 'anhydrite',
    metres: [1],
    response: { RHOB: [2.97, 0.1], DTC: [50, 4], NPHI: [-0.01, 0.04], GR: [5, 20] },
  },
  {
    name: 'tight-limestone',
    metres: [1],
    response: { RHOB: [2.66, 0.06], DTC: [52, 5], NPHI: [0.03, 0.04], PEF: [5, 0.6], GR: [15, 25] },
  },
  {
    name: 'tight-dolomite',
    metres: [1],
    response: { RHOB: [2.78, 0.07], DTC: [49, 5], NPHI: [0.07, 0.05], PEF: [3.1, 0.6], GR: [15, 25] },
  },
  { name: 'coal', metres: [0], response: { RHOB: [1.4, 0.25], DTC: [125, 20], NPHI: [0.55, 0.15] } },
];

/** The root mean square, over `size` metres and over the curves that a row has, of misses in tolerances. */
function fillMisfit(column: Float32Array, frame: WellFrame, response: Response, size: number): void {
  const { rows } = frame;
  const [means, spreads, sums, counts] = [0, 1, 2, 3].map(() => new Float32Array(rows.length));
  const ranges = frame.set.live ? frame.window(size, 0) : frame.window(size / 2);
  for (const [name, [reading, tolerance]] of Object.entries(response)) {
    const values = frame.set.curves.some(({ key }) => key === name) ? frame.series(name) : null;
    if (!values) continue;
    fillMean(means, { frame, rows, name, values, size }, ranges);
    fillSpread(spreads, { frame, rows, name, values, size }, ranges);
    frame.blankHidden(means, [name]);
    for (let at = 0; at < rows.length; at++) {
      const miss = means[at] - reading;
      // Gamma ray alone is as low in clean sand or chalk, so it counts only beside another curve.
      if (Number.isNaN(miss + values[rows[at]]) || (name === 'GR' && counts[at] === 0)) continue;
      sums[at] += (miss * miss + spreads[at] * spreads[at]) / (tolerance * tolerance);
      counts[at]++;
    }
  }
  for (let at = 0; at < rows.length; at++) column[at] = Math.sqrt(sums[at] / counts[at]);
}

export const MINERAL_KINDS: Record<string, FeatureKind> = Object.fromEntries(
  MINERALS.map(({ name, response }): [string, FeatureKind] => [
    `${name}-misfit`,
    {
      sources: () => Object.keys(response),
      makesDo: true,
      fill: (column, frame, { size = 0 }) => fillMisfit(column, frame, response, size),
    },
  ]),
);

export function mineralSpecs(curves: string[]): FeatureSpec[] {
  if (!curves.includes('RHOB') && !curves.includes('DTC')) return [];
  return MINERALS.flatMap(({ name, metres }) => metres.map((size) => ({ kind: `${name}-misfit`, size })));
}
