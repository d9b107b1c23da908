import { format } from 'd3';
import { familyById } from '../../wells/families.ts';
import { formatDepth } from './depth-axis.ts';
import { FLAG_STYLES } from './draw-classes.ts';
import type { LogPlot, PlacedTrack } from './log-plot.ts';

/** One value under the crosshair. */
export interface Reading {
  name: string;
  value: string;
  colour?: string;
}

const percent = format('.0%');

/** The standard unit of a curve's family; empty for a curve of no known family. */
export function curveUnit(curve: string): string {
  return familyById(curve)?.unit ?? '';
}

/** What every track holds at one row, left to right. */
export function readingsAt(plot: LogPlot, row: number): Reading[] {
  return plot.tracks.flatMap((track) => trackReadings(track, plot, row));
}

function trackReadings(track: PlacedTrack, { axis, data }: LogPlot, row: number): Reading[] {
  const depth = axis.measured[row];
  switch (track.kind) {
    case 'depth': {
      const vertical = data.well.tvd?.[row] ?? NaN;
      return Object.entries({ MD: depth, TVD: vertical })
        .filter(([, metres]) => !Number.isNaN(metres))
        .map(([name, metres]) => ({ name, value: `${formatDepth(metres, axis.unit, 2)} ${axis.unit}` }));
    }
    case 'zones':
      return track.zones
        .filter(({ top, base }) => top <= depth && depth < base)
        .map(({ name }) => ({ name: levelName(track.level), value: name }));
    case 'curves':
      return track.curves.map(({ curve, values, colour, outlierLimits: [least, most] }) => {
        const value = values[row];
        const text = `${Number(value.toPrecision(4))} ${curveUnit(curve)}`.trim();
        const remark = value < least || value > most ? ' (outlier)' : '';
        return { name: curve, colour, value: Number.isNaN(value) ? 'missing' : text + remark };
      });
    case 'flags':
      return FLAG_STYLES.filter(({ bit }) => track.flags[row] & bit).map(({ name, colour }) => ({
        name: 'Hole',
        value: name,
        colour,
      }));
    case 'classes': {
      const { title, scheme, values } = track.column;
      if (values[row] < 0) return [];
      const { name, colour } = scheme.classes[values[row]];
      const remark = row >= (track.provisionalFrom ?? Infinity) ? ' (provisional)' : '';
      return [{ name: title, value: name + remark, colour }];
    }
    case 'confidence':
    case 'novelty': {
      const name = track.kind === 'novelty' ? 'Unfamiliar' : 'Confidence';
      return Number.isNaN(track.values[row]) ? [] : [{ name, value: percent(track.values[row]) }];
    }
    default:
      return [];
  }
}

/** `FORMATION` as `Formation`. */
export function levelName(level: string): string {
  return level.charAt(0) + level.slice(1).toLowerCase();
}
