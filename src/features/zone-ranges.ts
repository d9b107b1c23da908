import { countBelow } from '../base/statistics.ts';
import type { PreparedWell, Zone } from '../wells/field.ts';

/** Stands in for a level of tops: slabs of vertical depth, which every well has. */
export const DEPTH_LEVEL = 'depth';
const SLAB_METRES = 100;

/** A zone with its rows: `from` up to but not including `to`. */
export interface ZoneRange extends Zone {
  from: number;
  to: number;
}

/** Vertical depth where it is known, else measured depth. */
export function verticalDepth({ tvd, depth }: PreparedWell, row: number): number {
  return tvd && !Number.isNaN(tvd[row]) ? tvd[row] : depth[row];
}

function slabsOf(well: PreparedWell): ZoneRange[] {
  const { depth } = well;
  const slabs: ZoneRange[] = [];
  const slabAt = (row: number): number => Math.floor(verticalDepth(well, row) / SLAB_METRES);
  for (let from = 0, to = 1; from < depth.length; from = to++) {
    const slab = slabAt(from);
    while (to < depth.length && slabAt(to) === slab) to++;
    const top = depth[from] - (verticalDepth(well, from) - slab * SLAB_METRES);
    slabs.push({ name: String(slab), top, base: Math.max(top + SLAB_METRES, depth[to - 1]), from, to });
  }
  return slabs;
}

/** The zones of one level that hold any of the well's rows. */
export function zoneRanges(well: PreparedWell, level: string): ZoneRange[] {
  if (level === DEPTH_LEVEL) return slabsOf(well);
  const { depth } = well;
  return (well.zones[level] ?? [])
    .map((zone) => ({
      ...zone,
      // A last zone may have no base but the end of the well.
      base: Number.isFinite(zone.base) ? zone.base : depth[depth.length - 1],
      from: countBelow(depth, zone.top),
      to: countBelow(depth, zone.base),
    }))
    .filter(({ from, to }) => to > from);
}

/** From 0 at a zone's top to 1 at its base. */
export function positionIn({ top, base }: Zone, depth: number): number {
  return base > top ? (depth - top) / (base - top) : 0.5;
}
