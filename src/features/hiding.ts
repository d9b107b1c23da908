// Training with inputs hidden teaches a model to do without them.
import { type Random, shuffle } from '../base/random.ts';
import { SOURCES } from './feature-set.ts';
import type { CurveRanks } from './robust-specs.ts';
import { type Pass, PLAIN_PASS } from './training-rows.ts';

const HIDING_PASSES = 14;
/** Of a well's rows, the share that has nothing hidden. Three of the other passes then come to 15%. */
const PLAIN_SHARE = 0.3;

/** Curves by their sensor's usual place behind the bit, furthest first. Any other log is with the second. */
const FURTHEST_SENSORS = ['DTC', 'DTS'];
const NEAREST_SENSORS = ['GR', 'SGR', 'RDEP', 'RMED', 'RSHA'];

/** Passes over one well that hide each main curve in 15% of its rows, and each other input in some. */
export function hidingPasses({ main, minor, drilling }: CurveRanks, live: boolean, random: Random): Pass[] {
  const passes = Array.from(
    { length: HIDING_PASSES },
    (): Pass => ({ share: (1 - PLAIN_SHARE) / HIDING_PASSES, sources: [], lagging: [] }),
  );
  const some = (count: number): Pass[] => shuffle([...passes], random).slice(0, count);
  const hide = (sources: string[], chosen: Pass[]): void => {
    for (const pass of chosen) pass.sources.push(...sources);
  };
  if (main.length > 1) for (const curve of main) hide([curve], some(3));
  for (const curve of minor) hide([curve], some(2));
  if (main.length > 0) {
    hide(minor, some(3));
    hide(drilling, some(live ? 2 : 4));
  }
  const withoutContext = some(5);
  hide([SOURCES.location], withoutContext.slice(0, 4));
  hide([SOURCES.tops], withoutContext.slice(1));
  hide([SOURCES.depth], withoutContext.slice(2, 4));
  if (live) {
    const logs = [...main, ...minor].filter((curve) => curve !== 'BS');
    const lags = [FURTHEST_SENSORS, logs.filter((curve) => !NEAREST_SENSORS.includes(curve)), logs];
    some(9).forEach((pass, at) => pass.lagging.push(...lags[at % lags.length]));
  }
  // A pass that hides every curve would teach only the classes' shares.
  const useful = passes.map((pass) =>
    [...main, ...drilling].every((curve) => pass.sources.includes(curve)) ? { ...pass, sources: [] } : pass,
  );
  return [{ ...PLAIN_PASS, share: PLAIN_SHARE }, ...useful];
}
