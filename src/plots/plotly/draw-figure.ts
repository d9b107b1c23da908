import type { PlotlyHTMLElement } from 'plotly.js';
import { type Figure, type ReadToken, resolveFigure } from './figure.ts';
import { Plotly } from './plotly.ts';
import { TEMPLATE } from './template.ts';

/** Draws or updates `figure` in `element`. This module holds all of Plotly, so import it lazily. */
export function drawFigure(
  element: HTMLElement,
  figure: Figure,
  size: { width: number; height: number },
  readToken: ReadToken,
): Promise<PlotlyHTMLElement> {
  const layout = { ...figure.layout, ...size, template: { layout: TEMPLATE } };
  const resolved = resolveFigure({ data: figure.data, layout }, readToken);
  return Plotly.react(element, resolved.data, resolved.layout, {
    displayModeBar: false,
    showTips: false,
    showAxisRangeEntryBoxes: false,
    scrollZoom: figure.data.some(({ type }) => type === 'scattergl'),
  });
}

export function eraseFigure(element: HTMLElement): void {
  Plotly.purge(element);
}
