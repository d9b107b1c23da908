import {
  type D3ZoomEvent,
  extent,
  greatest,
  groups,
  scaleLinear,
  select,
  tickStep,
  zoom,
  zoomIdentity,
} from 'd3';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { PreparedWell, WellLocation } from '../../../wells/field.ts';
import { countOf, SavePlot, useSize } from '../../ui/index.ts';
import './well-map.css';

type MapWell = Pick<PreparedWell, 'id' | 'name' | 'location'>;
type Located<Well> = Well & { location: WellLocation };

interface WellMapProps<Well> {
  wells: readonly Well[];
  label: string;
  height: number;
  /** Null draws an open circle. */
  colourOf: (well: Well) => string | null;
  /** Follows the well's name in its tooltip. */
  describe?: (well: Well) => string;
  /** Ids of wells to join with a line, and number. */
  path?: readonly string[];
  onPick: (well: Well) => void;
}

const MARGIN = 18;
const LONGEST_NAME = 14;
const LETTER_WIDTH = 5.5;

/** The wells of the commonest coordinate system, since locations in two systems do not compare. */
export function mappable<Well extends MapWell>(wells: readonly Well[]): Located<Well>[] {
  const located = wells.filter((well): well is Located<Well> => well.location !== null);
  const systems = groups(located, ({ location }) => location.system);
  return greatest(systems, ([, members]) => members.length)?.[1] ?? [];
}

/** Each name to the right of its well or else the left, and left out where it would cover something. */
function placeNames(
  spots: { well: MapWell; x: number; y: number }[],
  width: number,
): { id: string; text: string; left: number; top: number }[] {
  const taken = spots.map(({ x, y }) => ({ left: x - 8, right: x + 8, top: y }));
  return spots.flatMap(({ well: { id, name }, x, y: top }) => {
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    const length = text.length * LETTER_WIDTH;
    const isFree = (from: number): boolean =>
      from >= 0 &&
      from + length <= width &&
      taken.every((box) => Math.abs(box.top - top) > 11 || box.right < from || box.left > from + length);
    const left = [x + 10, x - 10 - length].find(isFree);
    if (left === undefined) return [];
    taken.push({ left, right: left + length, top });
    return [{ id, text, left, top }];
  });
}

/** A plan view, north up, with one scale both ways. Scroll to zoom and drag to move. */
export function WellMap<Well extends MapWell>(props: WellMapProps<Well>): ReactNode {
  const { wells, label, height, colourOf, describe, path = [], onPick } = props;
  const [frame, { width }] = useSize();
  const plan = useRef<HTMLDivElement>(null);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  useEffect(() => {
    if (!svg) return;
    const behaviour = zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, 500])
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform));
    select(svg).call(behaviour);
  }, [svg, width, height]);
  const shown = mappable(wells);
  if (shown.length === 0) return <p className="muted small">No well has a location, so there is no map.</p>;

  const [west = 0, east = 0] = extent(shown, ({ location }) => location.x);
  const [south = 0, north = 0] = extent(shown, ({ location }) => location.y);
  const metresPerPixel = Math.max(
    0.5,
    (east - west) / Math.max(1, width - 2 * MARGIN),
    (north - south) / (height - 3 * MARGIN),
  );
  const [centreX, centreY, middle] = [(west + east) / 2, (south + north) / 2, (height - MARGIN) / 2];
  const x = transform.rescaleX(scaleLinear([centreX, centreX + metresPerPixel], [width / 2, width / 2 + 1]));
  const y = transform.rescaleY(scaleLinear([centreY, centreY + metresPerPixel], [middle, middle - 1]));
  const bar = tickStep(0, (60 * metresPerPixel) / transform.k, 1);
  const barLength = (bar * transform.k) / metresPerPixel;
  const spots = shown
    .map((well) => ({ well, x: x(well.location.x), y: y(well.location.y) }))
    .filter((spot) => spot.x >= 0 && spot.x <= width && spot.y >= 0 && spot.y <= height);
  const line = path.flatMap((id) => shown.filter((well) => well.id === id));

  return (
    <figure ref={frame} className="well-map" aria-label={label}>
      <div ref={plan} className="well-map-plan">
        <svg ref={setSvg} width={width} height={height}>
          <polyline points={line.map(({ location }) => `${x(location.x)},${y(location.y)}`).join(' ')} />
          <path d={`M10 ${height - 12}v4h${barLength}v-4`} />
          <text x={16 + barLength} y={height - 7}>
            {bar >= 1000 ? `${bar / 1000} km` : `${bar} m`}
          </text>
          <text x={width - 8} y={height - 7} textAnchor="end">
            N ↑
          </text>
          {placeNames(spots, width).map(({ id, text, left, top }) => (
            <text key={id} x={left} y={top + 3}>
              {text}
            </text>
          ))}
        </svg>
        {spots.map(({ well, x: left, y: top }) => {
          const place = path.indexOf(well.id);
          const title = describe ? `${well.name}: ${describe(well)}` : well.name;
          return (
            <button
              key={well.id}
              type="button"
              title={title}
              aria-label={title}
              aria-pressed={props.path && place >= 0}
              style={{
                left,
                top,
                background: colourOf(well) ?? undefined,
              }}
              onClick={() => onPick(well)}
            >
              {place >= 0 && place + 1}
            </button>
          );
        })}
      </div>
      <div className="well-map-save">
        <SavePlot name={label} element={plan} />
      </div>
      {shown.length < wells.length && (
        <figcaption className="muted small">
          Not shown: {countOf(wells.length - shown.length, 'well')} with no location, or in another coordinate
          system.
        </figcaption>
      )}
    </figure>
  );
}
