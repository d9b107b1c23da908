import { extent, greatest, groups, scaleLinear, tickStep } from 'd3';
import type { ReactNode } from 'react';
import type { PreparedWell, WellLocation } from '../../../wells/field.ts';
import { countOf, useSize } from '../../ui/index.ts';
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
/** With more wells than this, names would cover each other. */
const MOST_NAMED = 12;

/** The wells of the commonest coordinate system, since locations in two systems do not compare. */
export function mappable<Well extends MapWell>(wells: readonly Well[]): Located<Well>[] {
  const located = wells.filter((well): well is Located<Well> => well.location !== null);
  const systems = groups(located, ({ location }) => location.system);
  return greatest(systems, ([, members]) => members.length)?.[1] ?? [];
}

/** A plan view, north up, with one scale both ways. */
export function WellMap<Well extends MapWell>(props: WellMapProps<Well>): ReactNode {
  const { wells, label, height, colourOf, describe, path = [], onPick } = props;
  const [frame, { width }] = useSize();
  const shown = mappable(wells);
  if (shown.length === 0) return <p className="muted small">No well has a location, so there is no map.</p>;

  const [west = 0, east = 0] = extent(shown, ({ location }) => location.x);
  const [south = 0, north = 0] = extent(shown, ({ location }) => location.y);
  const metresPerPixel = Math.max(
    0.5,
    (east - west) / Math.max(1, width - 2 * MARGIN),
    (north - south) / (height - 3 * MARGIN),
  );
  const x = scaleLinear([(west + east) / 2, (west + east) / 2 + metresPerPixel], [width / 2, width / 2 + 1]);
  const middle = (height - MARGIN) / 2;
  const y = scaleLinear([(south + north) / 2, (south + north) / 2 + metresPerPixel], [middle, middle - 1]);
  const bar = tickStep(0, 60 * metresPerPixel, 1);
  const line = path.flatMap((id) => shown.filter((well) => well.id === id));

  return (
    <figure ref={frame} className="well-map" aria-label={label}>
      <svg width={width} height={height}>
        <polyline points={line.map(({ location }) => `${x(location.x)},${y(location.y)}`).join(' ')} />
        <path d={`M10 ${height - 12}v4h${bar / metresPerPixel}v-4`} />
        <text x={16 + bar / metresPerPixel} y={height - 7}>
          {bar >= 1000 ? `${bar / 1000} km` : `${bar} m`}
        </text>
        <text x={width - 8} y={height - 7} textAnchor="end">
          N ↑
        </text>
        {shown.length <= MOST_NAMED &&
          shown.map(({ id, name, location }) => {
            const side = x(location.x) > width / 2 ? -1 : 1;
            return (
              <text
                key={id}
                x={x(location.x) + 11 * side}
                y={y(location.y) + 3}
                textAnchor={side < 0 ? 'end' : 'start'}
              >
                {name.length > 14 ? `${name.slice(0, 13)}…` : name}
              </text>
            );
          })}
      </svg>
      {shown.map((well) => {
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
              left: x(well.location.x),
              top: y(well.location.y),
              background: colourOf(well) ?? undefined,
            }}
            onClick={() => onPick(well)}
          >
            {place >= 0 && place + 1}
          </button>
        );
      })}
      {shown.length < wells.length && (
        <figcaption className="muted small">
          Not shown: {countOf(wells.length - shown.length, 'well')} with no location, or in another coordinate
          system.
        </figcaption>
      )}
    </figure>
  );
}
