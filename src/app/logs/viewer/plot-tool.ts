import { type DepthRange, measuredDepthAt, rowAt } from '../../../plots/tracks/depth-axis.ts';
import { spanOf } from '../../../plots/tracks/depth-range.ts';
import type { LogPlot, PlacedTrack } from '../../../plots/tracks/log-plot.ts';

/** A place on a plot. */
export interface PlotPoint {
  /** Metres of measured depth. */
  depth: number;
  /** The nearest row, or -1 where there is none. */
  row: number;
  track: PlacedTrack | undefined;
  metresPerPixel: number;
}

/** What a drag would do if it ended now, shown over the plot. */
export interface Draft extends DepthRange {
  label: string;
  colour?: string;
}

export interface PlotDrag {
  cursor: string;
  preview: (to: PlotPoint) => Draft;
  commit: (to: PlotPoint) => void;
}

/** What pressing at a point would start. Null leaves the press to pan the view. */
export type PlotTool = (from: PlotPoint) => PlotDrag | null;

/** `x` and `y` are pixels from the corner of a body that is `height` high. */
export function plotPointAt(
  plot: LogPlot,
  range: DepthRange,
  height: number,
  x: number,
  y: number,
): PlotPoint {
  const metresPerPixel = spanOf(range) / height;
  const position = range.top + y * metresPerPixel;
  return {
    depth: measuredDepthAt(plot.axis, position),
    row: rowAt(plot.axis, position),
    track: plot.tracks.find((track) => x >= track.x && x < track.x + track.width),
    metresPerPixel,
  };
}
