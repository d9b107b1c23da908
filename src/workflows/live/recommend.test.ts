import { expect, test } from 'vitest';
import { quietContext } from '../../base/pool.ts';
import { normal, seededRandom } from '../../base/random.ts';
import { learnRates } from './learn-rates.ts';
import { NO_LIMITS, recommend } from './recommend.ts';

const trueRate = (weight: number) => 30 - (weight - 12) ** 2 / 4;

/** Rock 0 drills fastest at 12 t. In rock 1 each well has its own rate, which its hook load gives away. */
function offsetWell(seed: number) {
  const random = seededRandom(seed);
  const column = (value: (row: number) => number) =>
    Float32Array.from({ length: 600 }, (_, row) => value(row));
  const rocks = Int16Array.from({ length: 600 }, (_, row) => (row < 5 ? 2 : row % 2));
  const WOB = column(() => 4 + 12 * random());
  const ownRate = [10, 30, 12, 28, 11][seed];
  const logs = {
    WOB,
    TORQUE: column(() => 10 + 5 * random()),
    HKLD: column(() => 100 + 10 * seed + random()),
    ROP: column((row) => (rocks[row] === 0 ? trueRate(WOB[row]) : ownRate) + normal(random)),
  };
  return { well: { depth: Float64Array.from(rocks.keys()), logs }, rocks };
}

const [responsive, deceptive, scarce] = await learnRates(
  { offsets: [0, 1, 2, 3, 4].map(offsetWell), classes: 3 },
  quietContext,
);

test('finds the best weight on bit, and a range that holds the true rate', () => {
  const advice = recommend(responsive!, NO_LIMITS)!;
  expect(advice.basis).toBe('predicted');
  expect(Math.abs(advice.settings[0].value - 12)).toBeLessThan(1.5);
  expect(advice.rate.low).toBeLessThan(trueRate(advice.settings[0].value));
  expect(advice.rate.high).toBeGreaterThan(trueRate(advice.settings[0].value));
});

test('stays within the limits and within what was run', () => {
  const advice = recommend(responsive!, { ...NO_LIMITS, WOB: { least: null, most: 8 } })!;
  expect(advice.settings[0].value).toBeGreaterThan(7);
  expect(Math.max(advice.settings[0].high, ...advice.responses[0].settings)).toBeLessThanOrEqual(8);
  expect(recommend(responsive!, { ...NO_LIMITS, WOB: { least: 20, most: null } })).toBeNull();
});

test('shows observed ranges where the model only recognises the well', () => {
  expect(deceptive!.ensemble).toBeNull();
  expect(recommend(deceptive!, NO_LIMITS)!.basis).toBe('observed');
});

test('one well cannot validate a model, and a few metres give no advice', async () => {
  const [alone, , few] = await learnRates({ offsets: [offsetWell(0)], classes: 3 }, quietContext);
  expect(alone).toMatchObject({ validation: null, ensemble: null });
  expect(few).toBeNull();
  expect(scarce!.metres.rates).toHaveLength(25);
});
