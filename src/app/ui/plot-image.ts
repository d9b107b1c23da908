import type { RefObject } from 'react';
import { type Drawing, type ImageFormat, imageOf, PNG_PIXELS_PER_UNIT } from '../../plots/print/image.ts';
import { elementSvg } from './element-svg.ts';

export type PlotSource =
  /** A plot that draws on a `Surface`. */
  | { drawing: () => Omit<Drawing, 'title'> }
  /** An `<svg>`, or a plot made of ordinary elements. */
  | { element: RefObject<Element | null> }
  /** A plot that makes its own files. */
  | { image: (format: ImageFormat) => Promise<Blob> };

export function plotImage(title: string, source: PlotSource, format: ImageFormat): Promise<Blob> {
  if ('image' in source) return source.image(format);
  if ('drawing' in source) return imageOf({ title, ...source.drawing() }, format);
  const svg = new Blob([elementSvg(source.element.current!).source], { type: 'image/svg+xml' });
  return format === 'svg' ? Promise.resolve(svg) : rasterise(svg);
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_PIXELS_PER_UNIT, image.height * PNG_PIXELS_PER_UNIT);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
