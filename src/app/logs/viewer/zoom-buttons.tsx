import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { zoomed } from '../../../plots/tracks/depth-range.ts';
import { IconButton } from '../../ui/index.ts';
import { type DepthView, ZOOM_STEP } from './use-depth-view.ts';

export function ZoomButtons({ view: { glide, extent } }: { view: DepthView }): ReactNode {
  return (
    <>
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        title="Zoom in (+, double-click, or Ctrl and scroll)"
        onClick={() => glide((range) => zoomed(range, ZOOM_STEP))}
      />
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        onClick={() => glide((range) => zoomed(range, 1 / ZOOM_STEP))}
      />
      <IconButton icon={Maximize2} label="Show all depths" onClick={() => glide(() => extent)} />
    </>
  );
}
