import { type ReactNode, useCallback, useMemo } from 'react';
import { canvasSurface } from '../../../plots/tracks/canvas-surface.ts';
import { drawLegend, type LegendEntry, legendHeight } from '../../../plots/tracks/draw-legend.ts';
import type { Surface } from '../../../plots/tracks/surface.ts';
import { PlotCanvas } from './plot-canvas.tsx';
import { usePlotTheme } from './use-plot-theme.ts';

const ruler = canvasSurface(new OffscreenCanvas(1, 1).getContext('2d')!, 1);

export function PlotLegend({ entries, width }: { entries: LegendEntry[]; width: number }): ReactNode {
  const theme = usePlotTheme();
  const height = useMemo(() => legendHeight(ruler, entries, width), [entries, width]);
  const draw = useCallback(
    (surface: Surface) => {
      surface.rectangles([0, 0, width, height], { colour: theme.header });
      drawLegend(surface, { theme, width }, entries);
    },
    [entries, width, height, theme],
  );
  const label = `Legend: ${entries.map((entry) => entry.label).join(', ')}`;
  return (
    <div className="log-legend">
      <PlotCanvas width={width} height={height} draw={draw} label={label} />
    </div>
  );
}
