import { countBelow } from '../base/statistics.ts';
import { DEPTH_TOLERANCE, type DepthAxis } from './depth-axis.ts';
import { medianStep } from './depth-runs.ts';
import type { Zone } from './field.ts';
import type { Curve } from './well.ts';
import type { Top } from './well-tables.ts';

/** `Utsira Fm. Top` and `UTSIRA FORMATION` are both `UTSIRA`. */
export function zoneName(text: string): string {
  const words = text.normalize('NFC').toUpperCase().replace(/_/g, ' ').split(/\s+/).filter(Boolean);
  const named = words.filter((word) => !/^(TOP|BASE|FM|FORMATION|GP|GRP|GROUP|MB|MBR|MEMBER)\.?$/.test(word));
  // `Zone 1` needs no rank to be told apart, but `Group 1` does.
  return (named.some((word) => /\p{L}/u.test(word)) ? named : words).join(' ');
}

/** The rows of ascending `depth` with top <= depth < base, as [first, one past the last]. */
export function rowsBetween(depth: Float64Array, top: number, base: number): [number, number] {
  return [countBelow(depth, top - DEPTH_TOLERANCE), countBelow(depth, base - DEPTH_TOLERANCE)];
}

/** One step below the last row, so that the last row lies above it. */
export function bottomOf(depth: Float64Array): number {
  return depth[depth.length - 1] + (medianStep(depth) || 0.1);
}

export function zonesFromColumn({ values, texts }: Curve, { depth, sourceRows }: DepthAxis): Zone[] {
  const zones: Zone[] = [];
  let start = 0;
  for (let row = 1; row <= depth.length; row++) {
    const value = values[sourceRows[start]];
    if (row < depth.length && Object.is(values[sourceRows[row]], value)) continue;
    const name = Number.isNaN(value) ? '' : zoneName(texts?.[value] ?? String(value));
    if (name) zones.push({ name, top: depth[start], base: depth[row] ?? bottomOf(depth) });
    start = row;
  }
  return zones;
}

const isBasePick = ({ name }: Top): boolean => /\sbase$/i.test(name.trim());

/** Zones by level. Each reaches to its own base or the next pick of its level, and a formation to a group's top. */
export function zonesFromTops(tops: readonly Top[], depth: Float64Array): Record<string, Zone[]> {
  const sorted = tops.toSorted((a, b) => a.depth - b.depth);
  const bottom = bottomOf(depth);
  const zones = new Map<string, Zone[]>();
  for (const [position, pick] of sorted.entries()) {
    if (isBasePick(pick)) continue;
    const next = sorted.find((other, otherPosition) => {
      if (other.level !== pick.level) {
        return pick.level === 'FORMATION' && other.level === 'GROUP' && other.depth > pick.depth;
      }
      return otherPosition > position && (!isBasePick(other) || other.depth > pick.depth);
    });
    const base = Math.min(pick.base ?? next?.depth ?? bottom, next?.depth ?? Infinity);
    if (base <= pick.depth) continue;
    zones.set(pick.level, [
      ...(zones.get(pick.level) ?? []),
      { name: zoneName(pick.name), top: pick.depth, base },
    ]);
  }
  return Object.fromEntries(zones);
}
