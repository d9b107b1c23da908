import { pointer } from 'd3';
import { type PointerEvent, type ReactNode, useCallback, useRef } from 'react';
import type { DepthRange } from '../../../plots/tracks/depth-axis.ts';
import { rangeAround, spanOf } from '../../../plots/tracks/depth-range.ts';
import { drawOverview } from '../../../plots/tracks/draw-overview.ts';
import type { LogPlot } from '../../../plots/tracks/log-plot.ts';
import type { Surface } from '../../../plots/tracks/surface.ts';
import { PlotCanvas } from './plot-canvas.tsx';
import type { DepthView } from './use-depth-view.ts';

const STRIP_WIDTH = 38;
/** With its margins. */
export const OVERVIEW_WIDTH = 48;

interface OverviewProps {
  plot: LogPlot;
  view: DepthView;
  height: number;
  selection: readonly DepthRange[];
}

/** The whole well, with the depths in view as a window to drag. */
export function Overview({ plot, view, height, selection }: OverviewProps): ReactNode {
  const { range, extent } = view;
  const perMetre = height / spanOf(extent);
  /** Metres from the pointer to the middle of the window, while it is held. */
  const grip = useRef(0);
  const draw = useCallback(
    (surface: Surface) => drawOverview(surface, plot, STRIP_WIDTH, height, selection),
    [plot, height, selection],
  );
  const positionAt = (event: PointerEvent): number =>
    extent.top + pointer(event, event.currentTarget)[1] / perMetre;
  const follow = (event: PointerEvent): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const middle = positionAt(event) + grip.current;
    view.jump((now) => rangeAround(middle, spanOf(now)));
  };
  const onPointerDown = (event: PointerEvent): void => {
    const position = positionAt(event);
    grip.current =
      position > range.top && position < range.base ? (range.top + range.base) / 2 - position : 0;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const windowTop = (range.top - extent.top) * perMetre;
  const windowHeight = Math.max(4, spanOf(range) * perMetre);
  return (
    <div
      className="log-overview"
      title="The whole well. Drag the window to move."
      onPointerDown={onPointerDown}
      onPointerMove={follow}
    >
      <PlotCanvas width={STRIP_WIDTH} height={height} draw={draw} label="Overview of the whole well" />
      <div className="log-overview-shade" style={{ top: 0, height: windowTop }} />
      <div className="log-overview-shade" style={{ top: windowTop + windowHeight, bottom: 0 }} />
      <div className="log-overview-window" style={{ top: windowTop, height: windowHeight }} />
    </div>
  );
}
