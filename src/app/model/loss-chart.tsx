import { line, max, scaleLinear } from 'd3';
import { type ReactNode, useRef } from 'react';
import type { LossPoint } from '../../learn/boost.ts';
import { Panel, SavePlot, useSize } from '../ui/index.ts';
import type { LossCurve } from './training.ts';

const HEIGHT = 220;
const MARGIN = { top: 26, right: 14, bottom: 34, left: 46 };
/** The axis grows in steps, so that the curve does not shift at every round. */
const ROUND_STEP = 50;

const SERIES = [
  { key: 'training', name: 'Training wells', colour: 'var(--series-1)', dash: undefined },
  { key: 'heldOut', name: 'Held-out wells', colour: 'var(--series-2)', dash: '5 3' },
] as const;

/** Drawn without Plotly, which takes too long to load and redraw for a curve that grows many times a second. */
export function LossChart({ curves }: { curves: LossCurve[] }): ReactNode {
  const [frame, { width }] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const points = curves.flat();
  const rounds = Math.ceil((max(points, ({ round }) => round) ?? 1) / ROUND_STEP) * ROUND_STEP;
  const highest = max(points, ({ training, heldOut }) => Math.max(training, heldOut ?? 0)) ?? 1;
  const x = scaleLinear([0, rounds], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([0, highest], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
  const series = SERIES.filter(({ key }) => points.some((point) => point[key] !== null));
  const last = points.at(-1);
  const pathOf = (curve: LossCurve, key: 'training' | 'heldOut'): string | undefined =>
    line<LossPoint>(
      ({ round }) => x(round),
      (point) => y(point[key] ?? 0),
    ).defined((point) => point[key] !== null)(curve) ?? undefined;

  return (
    <Panel title="Loss curve" actions={<SavePlot name="Loss curve" element={svg} />}>
      <figure ref={frame} aria-label="Loss curve" style={{ height: HEIGHT, overflow: 'hidden' }}>
        {width > 0 && (
          <svg ref={svg} width={width} height={HEIGHT} fontSize={11} fill="var(--text-muted)">
            {y.ticks(4).map((tick) => (
              <g key={tick} transform={`translate(0 ${y(tick)})`}>
                <line x1={x(0)} x2={x(rounds)} stroke="var(--plot-grid)" />
                <text x={x(0) - 6} dy="0.32em" textAnchor="end">
                  {tick}
                </text>
              </g>
            ))}
            {x.ticks(6).map((tick) => (
              <text key={tick} x={x(tick)} y={y(0) + 15} textAnchor="middle">
                {tick}
              </text>
            ))}
            <text x={x(rounds / 2)} y={HEIGHT - 3} textAnchor="middle">
              Round
            </text>
            <text transform={`translate(10 ${HEIGHT / 2}) rotate(-90)`} textAnchor="middle">
              Log loss
            </text>
            {series.map(({ key, name, colour, dash }, position) => (
              <g key={key}>
                <g fill="none" stroke={colour} strokeWidth={1.75} strokeDasharray={dash}>
                  <path d={`M${x(0) + 130 * position} 8h18`} />
                  {curves.map((curve, fit) => (
                    <path
                      key={fit}
                      d={pathOf(curve, key)}
                      opacity={fit === curves.length - 1 ? 1 : key === 'heldOut' ? 0.6 : 0.25}
                    />
                  ))}
                </g>
                <text x={x(0) + 130 * position + 24} y={12}>
                  {name}
                </text>
              </g>
            ))}
          </svg>
        )}
      </figure>
      <p className="muted small">
        {last
          ? `Fit ${curves.length}, round ${last.round}: loss ${last.training.toFixed(3)}. `
          : 'Waiting for the first round. '}
        Each line is one fit. The earlier ones leave wells out, to be scored on them; the last learns from
        every well.
      </p>
    </Panel>
  );
}
