import type { RefObject } from 'react';
import { type Drawing, type ImageFormat, imageOf, PNG_PIXELS_PER_UNIT } from '../../plots/print/image.ts';
import { themeColour } from './theme.ts';

export type PlotSource =
  /** A plot that draws on a `Surface`. */
  | { drawing: () => Omit<Drawing, 'title'> }
  /** An `<svg>` on the page. */
  | { svg: RefObject<SVGSVGElement | null> }
  /** A plot that makes its own files. */
  | { image: (format: ImageFormat) => Promise<Blob> };

/** What style sheets give an SVG element, and a file has to carry for itself. */
const CARRIED_STYLES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin paint-order opacity display visibility font-family font-size font-weight text-anchor dominant-baseline'.split(
    ' ',
  );

export function plotImage(title: string, source: PlotSource, format: ImageFormat): Promise<Blob> {
  if ('image' in source) return source.image(format);
  if ('drawing' in source) return imageOf({ title, ...source.drawing() }, format);
  const svg = standAlone(source.svg.current!);
  return format === 'svg' ? Promise.resolve(svg) : rasterise(svg);
}

function standAlone(svg: SVGSVGElement): Blob {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, position) => {
    const style = getComputedStyle(element);
    for (const name of CARRIED_STYLES) copies[position].style.setProperty(name, style.getPropertyValue(name));
  });
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.style.background = themeColour('--plot-bg');
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_PIXELS_PER_UNIT, image.height * PNG_PIXELS_PER_UNIT);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
