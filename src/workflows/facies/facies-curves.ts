import { Refusal } from '../../base/refusal.ts';
import { familyById, familyOf, mnemonicKey } from '../../wells/families.ts';
import type { PreparedWell } from '../../wells/field.ts';

/** Logs that respond to the rock more than to the hole or the mud, most telling first. */
const ROCK_CURVES = ['GR', 'RHOB', 'NPHI', 'DTC', 'RDEP', 'PEF'];
const HOLE_CURVES = ['CALI', 'BS', 'DCAL', 'DRHO'];
/** Coverage is judged on about this many rows of each well. */
const PROBES = 500;

export function curveKeysOf(wells: readonly PreparedWell[]): string[] {
  return [...new Set(wells.flatMap((well) => Object.keys(well.logs)))];
}

/** About how many rows have every one of the curves. */
export function rowsWithAll(wells: readonly PreparedWell[], keys: readonly string[]): number {
  let count = 0;
  for (const { logs, depth } of wells) {
    if (!keys.every((key) => Object.hasOwn(logs, key))) continue;
    const stride = Math.ceil(depth.length / PROBES);
    for (let row = 0; row < depth.length; row += stride)
      if (keys.every((key) => !Number.isNaN(logs[key][row]))) count += Math.min(stride, depth.length - row);
  }
  return count;
}

/** The usual rock logs, less any that would leave too few complete rows; other curves where those are scarce. */
export function proposeCurves(wells: readonly PreparedWell[]): string[] {
  const present = curveKeysOf(wells);
  const others = present.filter((key) => !ROCK_CURVES.includes(key) && !HOLE_CURVES.includes(key));
  const isDrilling = (key: string): boolean => familyById(key)?.role === 'drilling';
  const tiers = [
    ROCK_CURVES.filter((key) => present.includes(key)),
    others.filter((key) => !isDrilling(key)),
    others.filter(isDrilling),
  ];
  const chosen: string[] = [];
  for (const tier of tiers) {
    if (chosen.length >= 2) break;
    const enough = Math.max(...[...chosen, ...tier].map((key) => rowsWithAll(wells, [key]))) * 0.4;
    for (const key of tier)
      if (chosen.length < 12 && rowsWithAll(wells, [...chosen, key]) >= enough) chosen.push(key);
  }
  return chosen;
}

/** The keys of curves as a user names them: by mnemonic or by family, in any case. */
export function resolveCurveNames(wells: readonly PreparedWell[], names: readonly string[]): string[] {
  const present = curveKeysOf(wells);
  const keys = names.map((name) => {
    const key = [name, mnemonicKey(name), familyOf(name)?.id].find(
      (known) => known && present.includes(known),
    );
    if (!key) throw new Refusal(`No well has a curve ${name}. The curves are ${present.join(', ')}.`);
    return key;
  });
  return [...new Set(keys)];
}
