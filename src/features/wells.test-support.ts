import type { PreparedWell } from '../wells/field.ts';
import { fingerprintOf } from '../wells/fingerprint.ts';
import { allRows, fillFeatures } from './build-features.ts';
import type { FeatureSet, FeatureSpec } from './feature-set.ts';

export function wellOf(
  depths: number[],
  curves: Record<string, number[]>,
  rest: Partial<PreparedWell> = {},
): PreparedWell {
  const depth = Float64Array.from(depths);
  const logs = Object.fromEntries(
    Object.entries(curves).map(([key, values]) => [key, Float32Array.from(values)]),
  );
  return {
    id: 'well',
    name: 'well',
    fingerprint: fingerprintOf(depth, logs),
    depth,
    sourceRows: Uint32Array.from(depths.keys()),
    logs,
    tvd: null,
    location: null,
    zones: {},
    labels: null,
    flags: new Uint8Array(depths.length),
    ...rest,
  };
}

/** One feature of a well. Unless `set` says otherwise, each curve has a mean of 0 and a deviation of 10. */
export function columnFor(
  well: PreparedWell,
  spec: FeatureSpec,
  set: Partial<FeatureSet> = {},
  choice = allRows(well),
): number[] {
  const column = new Float32Array(choice.rows.length);
  const curves = Object.keys(well.logs).map((key) => ({
    key,
    unit: '',
    logarithmic: false,
    mean: 0,
    deviation: 10,
  }));
  const whole = {
    curves,
    classes: 2,
    live: false,
    zoneOrders: [],
    locationSystem: '',
    offsetWells: [],
    ...set,
    specs: [spec],
  };
  fillFeatures(well, whole, choice, () => column);
  return [...column];
}
