import { scaleLinear } from 'd3';
import { Fragment, type ReactNode, type Ref } from 'react';
import { formatComparable } from '../../../features/electrofacies.ts';
import { curveAxis } from '../../../plots/scatter/axes.ts';

interface CurveBoxesProps {
  curves: string[];
  /** By curve: the 5th, 25th, 50th, 75th and 95th percentiles. */
  cluster: number[][];
  field: number[][];
  colour: string;
  ref: Ref<HTMLDivElement>;
}

/** A box plot of each curve in a cluster, over the same for all clusters. */
export function CurveBoxes({ curves, cluster, field, colour, ref }: CurveBoxesProps): ReactNode {
  return (
    <div ref={ref} className="explore-boxes">
      {curves.map((key, at) => {
        const axis = curveAxis(key);
        const ends = [...cluster[at], ...field[at]].filter(Number.isFinite);
        const scale = scaleLinear([Math.min(...ends), Math.max(...ends)], [0, 100]);
        const listed = (percentiles: number[]): string =>
          percentiles.map((value) => formatComparable(value, axis)).join(', ');
        const box = (percentiles: number[], top: number, height: number, fill: string): ReactNode => {
          const [low, lower, middle, , high] = percentiles.map((value) => `${scale(value)}%`);
          return (
            Number.isFinite(percentiles[0]) && (
              <>
                <line x1={low} x2={high} y1={top + height / 2} y2={top + height / 2} stroke={fill} />
                <rect
                  x={lower}
                  width={`${scale(percentiles[3]) - scale(percentiles[1])}%`}
                  y={top}
                  height={height}
                  fill={fill}
                />
                <line
                  x1={middle}
                  x2={middle}
                  y1={top}
                  y2={top + height}
                  stroke="var(--text)"
                  strokeWidth={1.5}
                />
              </>
            )
          );
        };
        return (
          <Fragment key={key}>
            <span className="truncate">{axis.title}</span>
            <svg>
              <title>{`${key}, percentiles 5, 25, 50, 75 and 95: ${listed(cluster[at])}. All clusters: ${listed(field[at])}.`}</title>
              {box(cluster[at], 1, 12, colour)}
              {box(field[at], 16, 6, 'var(--border-strong)')}
            </svg>
            <span className="number">
              {formatComparable(cluster[at][2], axis)}{' '}
              <span className="muted">/ {formatComparable(field[at][2], axis)}</span>
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}
