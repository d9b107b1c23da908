import { canvasSurface, patternCanvas } from './canvas-surface.ts';
import {
  fillPolygons,
  fillRectangles,
  OPAQUE,
  type Paint,
  packColour,
  type Raster,
  strokeLines,
} from './raster.ts';
import type { Fill, Surface } from './surface.ts';

const images = new WeakMap<CanvasRenderingContext2D, ImageData>();
const tiles = new Map<string, ImageData>();

function paintOf({ colour, opacity = 1, pattern = 'solid', patternTop = 0 }: Fill, ratio: number): Paint {
  const paint: Paint = { colour: packColour(colour), alpha: Math.round(OPAQUE * opacity), tile: null };
  if (pattern === 'solid') return paint;
  const key = `${pattern} ${colour} ${ratio}`;
  if (!tiles.has(key)) {
    const canvas = patternCanvas(pattern, colour, ratio);
    tiles.set(key, canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height));
  }
  const { data, width, height } = tiles.get(key)!;
  paint.tile = {
    pixels: new Int32Array(data.buffer),
    width,
    height,
    top: (Math.round(patternTop * ratio) % height) | 0,
  };
  return paint;
}

/**
 * Redraws a whole canvas. A frame of tracks is some twenty thousand slivers, and a canvas call for each is too
 * slow to keep up with the display, so shapes go straight into pixels. Text is drawn last, over them all.
 */
export function drawOnScreen(
  context: CanvasRenderingContext2D,
  ratio: number,
  draw: (surface: Surface) => void,
): void {
  const { width, height } = context.canvas;
  const held = images.get(context);
  const image = held?.width === width && held.height === height ? held : new ImageData(width, height);
  images.set(context, image);
  const raster: Raster = {
    pixels: new Int32Array(image.data.buffer),
    width,
    clip: { left: 0, top: 0, right: width, bottom: height },
  };
  const canvas = canvasSurface(context, ratio);
  const texts = new Map<Raster['clip'], Parameters<Surface['text']>[]>();
  draw({
    resolution: ratio,
    rectangles: (boxes, fill) =>
      boxes.length > 0 && fillRectangles(raster, boxes, ratio, paintOf(fill, ratio)),
    polygons: (points, fill) =>
      points.length > 0 && fillPolygons(raster, points, ratio, paintOf(fill, ratio)),
    lines: (points, { colour, width: lineWidth, dash = [] }) =>
      strokeLines(raster, points, ratio, { colour: packColour(colour), width: lineWidth, dash }),
    textWidth: (text, style) => canvas.textWidth(text, style),
    text: (...text) => texts.set(raster.clip, [...(texts.get(raster.clip) ?? []), text]),
    clipped(box, drawInside) {
      const outer = raster.clip;
      const pixel = (length: number): number => Math.round(length * ratio) | 0;
      raster.clip = {
        left: Math.max(outer.left, pixel(box.x)),
        top: Math.max(outer.top, pixel(box.y)),
        right: Math.min(outer.right, pixel(box.x + box.width)),
        bottom: Math.min(outer.bottom, pixel(box.y + box.height)),
      };
      if (raster.clip.right > raster.clip.left) drawInside();
      raster.clip = outer;
    },
  });
  context.putImageData(image, 0, 0);
  for (const [{ left, top, right, bottom }, within] of texts) {
    const box = {
      x: left / ratio,
      y: top / ratio,
      width: (right - left) / ratio,
      height: (bottom - top) / ratio,
    };
    canvas.clipped(box, () => within.forEach((text) => canvas.text(...text)));
  }
}
