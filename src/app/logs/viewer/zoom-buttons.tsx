import { format } from 'd3';
import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { spanOf, zoomed } from '../../../plots/tracks/depth-range.ts';
import { Button, IconButton, Menu, useShortcut } from '../../ui/index.ts';
import { type DepthView, ZOOM_STEP } from './use-depth-view.ts';

export function ZoomButtons({ view: { glide, extent } }: { view: DepthView }): ReactNode {
  const zoomIn = (): void => glide((range) => zoomed(range, ZOOM_STEP));
  const zoomOut = (): void => glide((range) => zoomed(range, 1 / ZOOM_STEP));
  const showAll = (): void => glide(() => extent);
  useShortcut('+', 'Zoom the tracks in', zoomIn);
  useShortcut('-', 'Zoom the tracks out', zoomOut);
  useShortcut('0', 'Show all depths', showAll);
  return (
    <>
      <IconButton icon={ZoomIn} label="Zoom in" title="Zoom in (+, or Ctrl and scroll)" onClick={zoomIn} />
      <IconButton icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
      <IconButton icon={Maximize2} label="Show all depths" onClick={showAll} />
    </>
  );
}

const METRES_PER_PIXEL = 0.0254 / 96;
const formatScale = format(',.2~r');
const SCALES = [50, 200, 500, 1000, 5000];

/** The vertical scale, as it would be on a screen of 96 pixels to the inch, and a choice of the usual ones. */
export function ScaleMenu({ view, height }: { view: DepthView; height: number }): ReactNode {
  const scaleOf = (span: number): number => span / (Math.max(1, height) * METRES_PER_PIXEL);
  const items = SCALES.map((scale) => ({
    label: `1:${formatScale(scale)}`,
    onSelect: () => view.glide((range) => zoomed(range, scaleOf(spanOf(range)) / scale)),
  }));
  const trigger = (
    <Button variant="ghost" className="log-scale" title="Vertical scale">
      1:{formatScale(scaleOf(spanOf(view.range)))}
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}

const HINT_MS = 1500;

/** Says how to zoom when the wheel turns over `element` with all depths in view, and so nothing to scroll. */
export function ZoomHint({ element, view }: { element: HTMLElement | null; view: DepthView }): ReactNode {
  const [isShown, setShown] = useState(false);
  const isWhole = spanOf(view.range) >= 0.999 * spanOf(view.extent);
  useEffect(() => {
    if (!element || !isWhole) return;
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.deltaY === 0) return;
      setShown(true);
      setTimeout(() => setShown(false), HINT_MS);
    };
    element.addEventListener('wheel', onWheel, { passive: true });
    return () => element.removeEventListener('wheel', onWheel);
  }, [element, isWhole]);
  return (
    isShown && isWhole && <output className="log-hint">To zoom, hold Ctrl and scroll, or press +</output>
  );
}
