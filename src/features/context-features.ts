// Where a row is: its depth, its well's location and its zone.
import type { WellLocation } from '../wells/field.ts';
import { inputsOf } from './derived-series.ts';
import type { FeatureKind } from './feature-kind.ts';
import { SOURCES } from './feature-set.ts';
import { fillDeparture, fillSpread } from './scale-features.ts';
import type { Ranges, WellFrame } from './well-frame.ts';
import { positionIn, verticalDepth, type ZoneRange, zoneRanges } from './zone-ranges.ts';

interface ZoneLookup {
  zones: ZoneRange[];
  /** Per row of the well: its position in `zones`, or -1. */
  zoneAt: Int32Array;
  /** Per row of the well: the rows of its zone; empty outside any. */
  ranges: Ranges;
}

export function zoneLookup(frame: WellFrame, level: string): ZoneLookup {
  return frame.once(`zones ${level}`, () => {
    const { length } = frame.well.depth;
    const zones = zoneRanges(frame.well, level);
    const zoneAt = new Int32Array(length).fill(-1);
    const ranges = { from: new Int32Array(length), to: new Int32Array(length) };
    zones.forEach(({ from, to }, zone) => {
      zoneAt.fill(zone, from, to);
      ranges.from.fill(from, from, to);
      ranges.to.fill(to, from, to);
    });
    return { zones, zoneAt, ranges };
  });
}

/** The well's location, if it can be compared with the training wells'. */
export function comparableLocation({ well, set }: WellFrame): WellLocation | null {
  return well.location?.system === set.locationSystem ? well.location : null;
}

type ZoneMeasure = (zone: ZoneRange, frame: WellFrame, level: string) => (depth: number) => number;

function zoneKind(measure: ZoneMeasure): FeatureKind {
  return {
    sources: () => [SOURCES.tops],
    fill(column, frame, { level = '' }) {
      const { zones, zoneAt } = zoneLookup(frame, level);
      const measures = zones.map((zone) => measure(zone, frame, level));
      const { rows, well } = frame;
      for (let at = 0; at < rows.length; at++) {
        if (zoneAt[rows[at]] >= 0) column[at] = measures[zoneAt[rows[at]]](well.depth[rows[at]]);
      }
    },
  };
}

/** A statistic of a series over each row's zone. */
function zoneSeriesKind(fill: typeof fillSpread): FeatureKind {
  return {
    sources: ({ curve = '' }) => [SOURCES.tops, ...inputsOf(curve)],
    fill(column, frame, { curve = '', level = '' }) {
      const values = frame.series(curve);
      if (!values) return;
      fill(
        column,
        { frame, rows: frame.rows, name: curve, values, size: 0 },
        zoneLookup(frame, level).ranges,
      );
    },
  };
}

export const CONTEXT_KINDS: Record<string, FeatureKind> = {
  depth: {
    sources: () => [SOURCES.depth],
    fill(column, { rows, well }) {
      for (let at = 0; at < rows.length; at++) column[at] = well.depth[rows[at]];
    },
  },
  'vertical-depth': {
    sources: () => [SOURCES.depth],
    fill(column, { rows, well }) {
      for (let at = 0; at < rows.length; at++) column[at] = verticalDepth(well, rows[at]);
    },
  },
  /** Part 0 is east and part 1 north. */
  location: {
    sources: () => [SOURCES.location],
    fill(column, frame, { part }) {
      const location = comparableLocation(frame);
      if (location) column.fill(part === 0 ? location.x : location.y);
    },
  },
  /** The zone's place in the stratigraphic order; missing for a zone that training never saw. */
  zone: zoneKind(({ name }, { set }, level) => {
    const place = set.zoneOrders.find((order) => order.level === level)?.names.indexOf(name) ?? -1;
    return () => (place < 0 ? NaN : place);
  }),
  'zone-position': zoneKind((zone) => (depth) => positionIn(zone, depth)),
  'below-top': zoneKind((zone) => (depth) => depth - zone.top),
  'above-base': zoneKind((zone) => (depth) => zone.base - depth),
  'zone-departure': zoneSeriesKind(fillDeparture),
  'zone-spread': zoneSeriesKind(fillSpread),
};
