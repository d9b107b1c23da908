import { strToU8 } from 'fflate';
import type { Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import type { ImageFormat } from '../print/image.ts';
import { escapeMarkup, type Figure, type ReadToken, resolveFigure } from './figure.ts';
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

/** The chart as it is shown, zoom included. */
export async function figureImage(
  element: HTMLElement,
  format: ImageFormat,
  legend: Figure['legend'] = [],
): Promise<Blob> {
  const size = { width: element.clientWidth, height: element.clientHeight, scale: format === 'png' ? 2 : 1 };
  const { data: traces, layout } = element as PlotlyHTMLElement;
  const keys = legend.map(
    ({ name, colour }): Data => ({
      type: 'scatter',
      mode: 'markers',
      x: [null],
      y: [null],
      name: escapeMarkup(name),
      marker: { color: colour, size: 9 },
    }),
  );
  const beside: Partial<Layout> = {
    showlegend: true,
    legend: { orientation: 'v', x: 1.02, y: 1, yanchor: 'top' },
  };
  const shown = keys.length > 0 ? { data: [...traces, ...keys], layout: { ...layout, ...beside } } : element;
  const url = await Plotly.toImage(shown, { format, ...size });
  // The content security policy forbids fetching a data: address, so it is decoded here.
  const data = url.slice(url.indexOf(',') + 1);
  return format === 'svg'
    ? new Blob([decodeURIComponent(data)], { type: 'image/svg+xml' })
    : new Blob([strToU8(atob(data), true)], { type: 'image/png' });
}
