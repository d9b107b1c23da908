import { max, min, scaleLinear } from 'd3';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { distinctColour } from '../../wells/distinct-colours.ts';
import { metresPer } from '../../wells/units.ts';
import type { PreparedField } from '../../workflows/prepare-field.ts';
import { trackLayout } from '../logs/layout/layout-store.ts';
import { showInLogs } from '../stores/view.ts';
import { Button, SavePlot, Screen, themeColour, useSize, useTheme } from '../ui/index.ts';
import { familiesIn } from './wells-tab.tsx';

const LABELS = 'Labels';
const FIRST_SHOWN = [LABELS, 'GR', 'RDEP', 'RHOB', 'NPHI', 'DTC'];
const MARGIN = { top: 104, right: 60, bottom: 14, left: 60 };
const STRIPE = { narrowest: 2, widest: 14 };
const LONGEST_NAME = 15;

/** Each well is a bundle of stripes, one for each curve, coloured where it has readings. */
export function DepthMapTab({ field }: { field: PreparedField }): ReactNode {
  const { wells, reports } = field;
  const [chosen, setChosen] = useState(FIRST_SHOWN);
  const [frame, size] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const { depthUnit } = trackLayout.useValue();
  useTheme();
  const offered = [...(field.scheme ? [LABELS] : []), ...familiesIn(field).map(({ id }) => id)];
  const shown = offered.filter((key) => chosen.includes(key));
  const colourOf = (key: string): string => distinctColour(chosen.indexOf(key));

  const room = (size.width - MARGIN.left - MARGIN.right) / wells.length / (shown.length + 1);
  const stripe = Math.max(STRIPE.narrowest, Math.min(STRIPE.widest, Math.floor(room)));
  const pitch = Math.max(14, stripe * (shown.length + 1));
  const width = MARGIN.left + MARGIN.right + pitch * wells.length;
  const height = Math.max(300, size.height - 16);
  const metres = metresPer(depthUnit) ?? 1;
  const extent = [min(wells, ({ depth }) => depth[0]), max(wells, ({ depth }) => depth.at(-1))];
  const axis = scaleLinear(
    extent.map((depth = 0) => depth / metres),
    [MARGIN.top, height - MARGIN.bottom],
  ).nice();
  const y = (depth: number): number => axis(depth / metres);
  const left = (well: number): number => MARGIN.left + well * pitch;
  const bar = (x: number, across: number, [top, base]: number[]): string =>
    `M${x} ${y(top).toFixed(1)}h${across}v${Math.max(0.5, y(base) - y(top)).toFixed(1)}h${-across}z`;
  const stripes = (key: string, place: number): string =>
    reports
      .flatMap(({ coverage, labelled }, well) =>
        ((key === LABELS ? labelled : coverage[key])?.spans ?? []).map((span) =>
          bar(left(well) + place * stripe, stripe, span),
        ),
      )
      .join('');

  const open = (event: MouseEvent, id: string): void => {
    event.preventDefault();
    const down = event.clientY - (svg.current?.getBoundingClientRect().top ?? 0);
    showInLogs(id, down > MARGIN.top ? metres * axis.invert(down) : undefined);
  };

  const toolbar = (
    <>
      <div className="row wrap grow data-chips">
        {offered.map((key) => (
          <Button
            key={key}
            variant="ghost"
            aria-pressed={chosen.includes(key)}
            onClick={() =>
              setChosen(chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key])
            }
          >
            {chosen.includes(key) && <i style={{ background: colourOf(key) }} />}
            {key}
          </Button>
        ))}
      </div>
      <span className="muted small">Grey is missing. Click to see the logs.</span>
      <SavePlot name="Depth map" element={svg} />
    </>
  );
  return (
    <Screen toolbar={toolbar}>
      <div ref={frame} className="data-map">
        <svg
          ref={svg}
          width={width}
          height={height}
          fontSize={11}
          fill={themeColour('--text-muted')}
          aria-label={`Where each well has ${shown.join(', ')}`}
        >
          {axis.ticks(8).map((tick) => (
            <g key={tick} transform={`translate(0 ${axis(tick)})`}>
              <line x1={MARGIN.left - 4} x2={width - MARGIN.right} stroke={themeColour('--plot-grid')} />
              <text x={MARGIN.left - 8} dy="0.32em" textAnchor="end">
                {tick} {depthUnit}
              </text>
            </g>
          ))}
          <path
            fill={themeColour('--border')}
            d={wells
              .map(({ depth }, well) =>
                bar(left(well), stripe * shown.length, [depth[0], depth[depth.length - 1]]),
              )
              .join('')}
          />
          {shown.map((key, place) => (
            <path key={key} d={stripes(key, place)} fill={colourOf(key)} />
          ))}
          {wells.map(({ id, name }, well) => (
            <a key={id} href="#/logs" className="data-map-well" onClick={(event) => open(event, id)}>
              <title>{name}</title>
              <rect
                x={left(well)}
                y={MARGIN.top}
                width={pitch}
                height={height - MARGIN.top}
                fill="transparent"
              />
              <text
                transform={`translate(${left(well) + (stripe * shown.length) / 2 + 3} ${MARGIN.top - 6}) rotate(-55)`}
              >
                {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
              </text>
            </a>
          ))}
        </svg>
      </div>
    </Screen>
  );
}
