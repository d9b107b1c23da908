import { rgb } from 'd3';
import { GState, TilingPattern } from 'jspdf';
import type { Pattern } from '../../wells/scheme.ts';
import { PATTERN_TILES, patternInk } from '../tracks/patterns.ts';
import type { Fill, Points, Surface, TextStyle } from '../tracks/surface.ts';
import { type PdfDocument, POINTS_PER_MILLIMETRE, setText } from './pdf-document.ts';
import { pdfPath } from './pdf-path.ts';

/** About 500 lines to the inch, so that no two samples merge at any paper scale. */
const RESOLUTION = 4;
/** Paths are written in whole steps of this part of a unit, which is quicker and smaller than decimals. */
const STEPS = 20;
const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 };

/** Draws on the document's current page, from its top left corner. */
export function pdfSurface(pdf: PdfDocument, millimetresPerUnit: number): Surface {
  const points = millimetresPerUnit * POINTS_PER_MILLIMETRE;
  const pageHeight = pdf.internal.pageSize.getHeight();
  const inSteps = `${(points / STEPS).toFixed(9)} 0 0 ${(-points / STEPS).toFixed(9)} 0 ${pageHeight.toFixed(4)} cm`;
  const tiles = new Map<string, string>();
  const write = (operators: string): void => pdf.internal.write(operators);

  function tileName(pattern: Pattern, colour: string): string {
    const key = `${pattern} ${colour}`;
    const known = tiles.get(key);
    if (known) return known;
    const { width, height, path, strokeWidth } = PATTERN_TILES[pattern];
    const tile = new TilingPattern(
      [0, 0, width, height],
      width,
      height,
      undefined,
      pdf.Matrix(points, 0, 0, -points, 0, pageHeight),
    );
    pdf.advancedAPI(() => {
      pdf.beginTilingPattern(tile);
      write(`${channels(patternInk(colour))} RG ${strokeWidth} w 1 J ${pdfPath(path)} S`);
      pdf.endTilingPattern(key, tile);
    });
    const { id } = tile as TilingPattern & { id: string };
    tiles.set(key, id);
    return id;
  }

  function fillPath(path: string, { colour, opacity = 1, pattern = 'solid' }: Fill): void {
    if (!path) return;
    const ink = pattern === 'solid' ? '' : `/Pattern cs /${tileName(pattern, colour)} scn ${path}f`;
    write('q');
    if (opacity < 1) pdf.setGState(new GState({ opacity }));
    write(`${inSteps} ${channels(colour)} rg ${path}f ${ink} Q`);
  }

  function textWidth(text: string, style: TextStyle): number {
    return pdf.getTextWidth(setText(pdf, text, style, style.size * points)) / points;
  }

  return {
    resolution: RESOLUTION,
    textWidth,
    rectangles(boxes, fill) {
      let path = '';
      for (let at = 0; at < boxes.length; at += 4) {
        path += `${steps(boxes[at])} ${steps(boxes[at + 1])} ${steps(boxes[at + 2])} ${steps(boxes[at + 3])} re\n`;
      }
      fillPath(path, fill);
    },
    polygons(corners, fill) {
      fillPath(pathThrough(corners), fill);
    },
    lines(corners, { colour, width, dash = [] }) {
      const path = pathThrough(corners);
      if (path)
        write(
          `q ${inSteps} ${channels(colour)} RG ${steps(width)} w 2 j [${dash.map(steps).join(' ')}] 0 d ${path}S Q`,
        );
    },
    text(text, x, y, style) {
      const back = textWidth(text, style) * ANCHOR_SHARES[style.anchor ?? 'start'];
      const toBaseline = 0.34 * style.size;
      const [left, baseline] = style.upward ? [x + toBaseline, y + back] : [x - back, y + toBaseline];
      pdf.setTextColor(style.colour);
      pdf.text(setText(pdf, text, style, style.size * points), left * points, baseline * points, {
        angle: style.upward ? 90 : 0,
      });
    },
    clipped({ x, y, width, height }, draw) {
      const box = [x * points, pageHeight - y * points, width * points, -height * points];
      write(`q ${box.map((length) => length.toFixed(3)).join(' ')} re W n`);
      draw();
      write('Q');
    },
  };
}

function steps(length: number): number {
  return Math.round(length * STEPS);
}

function channels(colour: string): string {
  const { r, g, b } = rgb(colour);
  return [r, g, b].map((channel) => (channel / 255).toFixed(3)).join(' ');
}

function pathThrough(points: Points): string {
  let path = '';
  let penDown = false;
  for (let at = 0; at < points.length; at += 2) {
    const lifted = Number.isNaN(points[at]);
    if (!lifted) path += `${steps(points[at])} ${steps(points[at + 1])} ${penDown ? 'l' : 'm'}\n`;
    penDown = !lifted;
  }
  return path;
}
