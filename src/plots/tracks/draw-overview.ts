import { scaleLinear } from 'd3';
import { bandsInView } from './bands.ts';
import type { DepthRange } from './depth-axis.ts';
import { drawSelection } from './draw-body.ts';
import { drawClasses } from './draw-classes.ts';
import { drawBareCurve } from './draw-curves.ts';
import type { LogPlot } from './log-plot.ts';
import type { Surface } from './surface.ts';

const COLUMN_WIDTH = 14;

/** A strip of the whole well: the plot's first curve beside its prediction, or else its first class column. */
export function drawOverview(
  surface: Surface,
  plot: LogPlot,
  width: number,
  height: number,
  selection: readonly DepthRange[],
): void {
  const { theme, axis, tracks } = plot;
  const depthY = scaleLinear([axis.extent.top, axis.extent.base], [0, height]);
  const frame = { surface, theme, bands: bandsInView(axis, depthY, surface.resolution) };
  const curve = tracks.find((track) => track.kind === 'curves')?.curves[0];
  const columns = tracks.filter((track) => track.kind === 'classes').map((track) => track.column);
  const column = columns.find(({ id }) => id === 'prediction') ?? columns.at(0);
  const curveWidth = width - (column ? COLUMN_WIDTH : 0);

  surface.rectangles([0, 0, width, height], { colour: theme.background });
  if (curve) drawBareCurve({ ...frame, box: { x: 0, y: 0, width: curveWidth, height } }, curve);
  if (column) drawClasses({ ...frame, box: { x: curveWidth, y: 0, width: COLUMN_WIDTH, height } }, column, 0);
  drawSelection(surface, { ...plot, width, tracks: [] }, depthY, 0, selection);
}
