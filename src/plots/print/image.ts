import { Refusal } from '../../base/refusal.ts';
import { canvasSurface } from '../tracks/canvas-surface.ts';
import type { Surface } from '../tracks/surface.ts';
import { svgSurface } from './svg-surface.ts';

export type ImageFormat = 'svg' | 'png';

/** Something that can draw itself on any surface. */
export interface Drawing {
  title: string;
  width: number;
  height: number;
  /** Gives an SVG file a true size on paper. */
  millimetresPerUnit?: number;
  draw(surface: Surface): void;
}

export const PNG_PIXELS_PER_UNIT = 2;
/** The longest side of a canvas that browsers allow. */
const LONGEST_PNG = 32_767;
/** Enough detail to enlarge. */
const SVG_RESOLUTION = 3;

/** A surface that nothing is read from, for measuring text before a drawing's size is known. */
export function measuringSurface(): Surface {
  return canvasSurface(new OffscreenCanvas(1, 1).getContext('2d')!, 1);
}

export async function imageOf(drawing: Drawing, format: ImageFormat): Promise<Blob> {
  if (format === 'svg') {
    const surface = svgSurface(measuringSurface(), { resolution: SVG_RESOLUTION });
    drawing.draw(surface);
    return new Blob([surface.toSvg(drawing).source], { type: 'image/svg+xml' });
  }
  const ratio = Math.min(
    PNG_PIXELS_PER_UNIT,
    Math.floor(LONGEST_PNG / Math.max(drawing.width, drawing.height)),
  );
  if (ratio < 1) {
    throw new Refusal(
      `${drawing.title} is too long for a PNG at this scale. Choose a smaller scale or interval, SVG or PDF.`,
    );
  }
  const canvas = new OffscreenCanvas(Math.ceil(drawing.width * ratio), Math.ceil(drawing.height * ratio));
  drawing.draw(canvasSurface(canvas.getContext('2d')!, ratio));
  return canvas.convertToBlob();
}
