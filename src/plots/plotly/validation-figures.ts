import type { Reliability } from '../../evaluate/calibration.ts';
import type { Figure } from './figure.ts';

export function reliabilityFigure({ bins }: Reliability): Figure {
  const total = bins.reduce((sum, { rows }) => sum + rows, 0);
  const share = { range: [0, 1.02], tickformat: '.0%' };
  return {
    data: [
      {
        type: 'bar',
        name: 'Share of rows',
        x: bins.map(({ from, to }) => (from + to) / 2),
        y: bins.map(({ rows }) => rows / total),
        width: bins.map(({ from, to }) => 0.9 * (to - from)),
        marker: { color: 'var(--border)' },
        hovertemplate: '%{y:.1%} of rows<extra></extra>',
      },
      {
        type: 'scatter',
        mode: 'lines',
        x: [0, 1],
        y: [0, 1],
        line: { color: 'var(--text-muted)', dash: 'dot', width: 1 },
        showlegend: false,
        hoverinfo: 'skip',
      },
      {
        type: 'scatter',
        mode: 'markers',
        name: 'Calls that were right',
        x: bins.map(({ confidence }) => confidence),
        y: bins.map(({ accuracy }) => accuracy),
        customdata: bins.map(({ rows }) => rows),
        // A bin of a few rows can fall anywhere, so it is drawn small.
        marker: { color: 'var(--series-1)', size: bins.map(({ rows }) => 3 + 12 * (rows / total) ** 0.25) },
        cliponaxis: false,
        hovertemplate: 'Claimed %{x:.1%}, right %{y:.1%}, of %{customdata:,} rows<extra></extra>',
      },
    ],
    layout: {
      xaxis: { ...share, title: { text: 'Confidence' } },
      yaxis: share,
      legend: { x: 0, y: 1.03, xanchor: 'left', yanchor: 'bottom', orientation: 'h' },
    },
  };
}

export interface ShareBar {
  name: string;
  share: number;
  /** Written at the end of the bar. */
  text: string;
  colour?: string;
}

/** Horizontal bars from 0 to 100%, the first on top. */
export function shareBarsFigure(bars: ShareBar[], axisTitle: string): Figure {
  const places = [...bars.keys()];
  return {
    data: [
      {
        type: 'bar',
        orientation: 'h',
        x: bars.map(({ share }) => share),
        y: places,
        text: bars.map(({ text }) => text),
        textposition: 'outside',
        cliponaxis: false,
        constraintext: 'none',
        marker: {
          color: bars.map(({ colour }) => colour ?? 'var(--series-1)'),
          line: { color: 'var(--border-strong)', width: 1 },
        },
        hoverinfo: 'skip',
      },
    ],
    layout: {
      margin: { r: 70 },
      xaxis: { range: [0, 1], tickformat: '.0%', title: { text: axisTitle }, fixedrange: true },
      yaxis: {
        tickvals: places,
        ticktext: bars.map(({ name }) => name),
        range: [bars.length - 0.5, -0.5],
        showgrid: false,
        zeroline: false,
        fixedrange: true,
      },
    },
  };
}
