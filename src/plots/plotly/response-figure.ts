import { CONTROLS } from '../../workflows/live/rate-model.ts';
import type { Recommendation } from '../../workflows/live/recommend.ts';
import type { Figure } from './figure.ts';

const BAND = 'rgba(92, 160, 190, 0.25)';
const ADVISED = 'rgba(220, 130, 60, 0.22)';

/** Rate of penetration against one control, with its range and the advised settings. */
export function responseFigure({ responses, settings }: Recommendation, control: number): Figure {
  const { name, unit } = CONTROLS[control];
  const { settings: x, rates } = responses[control];
  const { low, high } = settings[control];
  const highest = Math.max(...responses.flatMap((response) => response.rates.map((rate) => rate.high)));
  const edge = { type: 'scatter', mode: 'lines', x, line: { width: 0 }, hoverinfo: 'skip' } as const;
  return {
    data: [
      { ...edge, y: rates.map((rate) => rate.low) },
      { ...edge, y: rates.map((rate) => rate.high), fill: 'tonexty', fillcolor: BAND },
      {
        type: 'scatter',
        mode: 'lines',
        x,
        y: rates.map((rate) => rate.value),
        line: { color: 'var(--series-1)' },
        hovertemplate: `%{x:.1f} ${unit}: %{y:.1f} m/h<extra></extra>`,
      },
    ],
    layout: {
      showlegend: false,
      xaxis: { title: { text: `${name} (${unit})` } },
      yaxis: { title: { text: 'Rate of penetration (m/h)' }, range: [0, 1.05 * highest] },
      shapes: [
        {
          type: 'rect',
          x0: low,
          x1: high,
          yref: 'paper',
          y0: 0,
          y1: 1,
          fillcolor: ADVISED,
          line: { width: 0 },
        },
      ],
    },
  };
}
