import { type Content, Markup, markup } from '../../plots/print/markup.ts';
import { themeColour } from './theme.ts';

/** What style sheets give an SVG element, and a file has to carry for itself. */
const CARRIED_STYLES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin paint-order opacity display visibility font-family font-size font-weight text-anchor dominant-baseline'.split(
    ' ',
  );
const MARGIN = 8;

/** A plot made of page elements, as plain SVG that any program opens: its boxes, its text and its own drawings. */
export function elementSvg(root: Element): Markup {
  const { x, y, width, height } = root.getBoundingClientRect();
  const [outerWidth, outerHeight] = [width, height].map((length) => Math.ceil(length) + 2 * MARGIN);
  const plainColour = colourConverter();

  function shapesOf(node: Node): Content {
    if (node instanceof SVGSVGElement) return nested(node);
    if (node instanceof Text) return node.data.trim() !== '' && textOf(node);
    if (!(node instanceof Element)) return null;
    const style = getComputedStyle(node);
    const box = node.getBoundingClientRect();
    const fill = plainColour(style.backgroundColor);
    const stroke = style.borderLeftWidth !== '0px' && plainColour(style.borderLeftColor);
    const radius = style.borderRadius.endsWith('%') ? box.width / 2 : Number.parseFloat(style.borderRadius);
    return [
      (fill ?? stroke) &&
        markup`<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" rx="${radius}" fill="${fill ?? 'none'}" stroke="${stroke || 'none'}"/>`,
      Array.from(node.childNodes, shapesOf),
    ];
  }

  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}"><rect width="100%" height="100%" fill="${themeColour('--plot-bg')}"/><g transform="translate(${MARGIN - x} ${MARGIN - y})">${shapesOf(root)}</g></svg>`;
}

/** Style sheets mix colours in ways that only browsers read. Gives `rgba()`, or null for a transparent colour. */
function colourConverter(): (colour: string) => string | null {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  context.globalCompositeOperation = 'copy';
  return (colour) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
    return alpha > 0 ? `rgba(${red},${green},${blue},${(alpha / 255).toFixed(2)})` : null;
  };
}

function nested(svg: SVGSVGElement): Markup {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, position) => {
    const style = getComputedStyle(element);
    for (const name of CARRIED_STYLES) copies[position].style.setProperty(name, style.getPropertyValue(name));
  });
  const box = svg.getBoundingClientRect();
  for (const side of ['x', 'y', 'width', 'height'] as const) copy.setAttribute(side, String(box[side]));
  return new Markup(new XMLSerializer().serializeToString(copy));
}

/** One line, cut short where its element cuts it short. Text that is set vertically reads upward. */
function textOf(node: Text): Content {
  const range = new Range();
  range.selectNode(node);
  const [box] = range.getClientRects();
  if (!box) return null;
  const parent = node.parentElement!;
  const room = parent.getBoundingClientRect();
  const { color, fontFamily, fontSize, fontWeight, writingMode } = getComputedStyle(parent);
  const isUpward = writingMode.startsWith('vertical');
  const along = isUpward ? 'height' : 'width';
  // Stating the length keeps the layout where the reader lacks the page's font.
  const length = Math.min(box[along], room[along]);
  const shown = length / box[along];
  const letters = Array.from(node.data);
  const text =
    shown < 0.99 ? `${letters.slice(0, Math.max(0, shown * letters.length - 1)).join('')}…` : node.data;
  const place = isUpward
    ? `translate(${box.x + box.width / 2} ${box.bottom}) rotate(-90)`
    : `translate(${box.x} ${box.y + box.height / 2})`;
  return markup`<text transform="${place}" y="0.35em" fill="${color}" font-family="${fontFamily}" font-size="${fontSize}" font-weight="${fontWeight}" textLength="${length}" lengthAdjust="spacingAndGlyphs" xml:space="preserve">${text}</text>`;
}
