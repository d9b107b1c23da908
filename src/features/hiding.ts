// Training with inputs hidden teaches a model to do without them.
import { type Random, shuffle } from '../base/random.ts';
import { SOURCES } from './feature-set.ts';
import type { CurveRanks } from './robust-specs.ts';
import type { Hiding } from './well-frame.ts';

/** Three of these come to 15% of a well's rows, since `PLAIN_SHARE` of them have nothing hidden. */
const HIDINGS = 14;

/** Curves by their sensor's usual place behind the bit, furthest first. Any other log is with the second. */
const FURTHEST_SENSORS = ['DTC', 'DTS'];
const NEAREST_SENSORS = ['GR', 'SGR', 'RDEP', 'RMED', 'RSHA'];

/** Ways to hide a well's inputs, which between them hide each main curve in 15% of its rows. */
export function drawHidings({ main, minor, drilling }: CurveRanks, live: boolean, random: Random): Hiding[] {
  const hidings = Array.from({ length: HIDINGS }, (): Hiding => ({ sources: [], lagging: [] }));
  const some = (count: number): Hiding[] => shuffle([...hidings], random).slice(0, count);
  const hide = (sources: string[], chosen: Hiding[]): void => {
    for (const hiding of chosen) hiding.sources.push(...sources);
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
    some(9).forEach((hiding, at) => hiding.lagging.push(...lags[at % lags.length]));
  }
  // Hiding every curve would teach only the classes' shares.
  return hidings.map((hiding) =>
    [...main, ...drilling].every((curve) => hiding.sources.includes(curve))
      ? { ...hiding, sources: [] }
      : hiding,
  );
}
