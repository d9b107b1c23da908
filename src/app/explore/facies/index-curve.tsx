import { scaleLinear } from 'd3';
import { type ReactNode, useRef } from 'react';
import { bestClustering, type Clustering } from '../../../manifold/k-means.ts';
import { SavePlot, Select } from '../../ui/index.ts';

interface IndexCurveProps {
  sweep: Clustering[];
  /** The count of clusters before any merge or split. */
  k: number;
  onPick: (clustering: Clustering) => void;
}

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [255, 84, 26, 16];

const countOf = ({ centroids }: Clustering): number => centroids.length / 2;

/** The Davies-Bouldin index against the count of clusters. A click, or the list, picks a count. */
export function IndexCurve({ sweep, k, onPick }: IndexCurveProps): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const best = bestClustering(sweep);
  const x = scaleLinear([1.5, countOf(sweep[sweep.length - 1]) + 0.5], [LEFT, WIDTH]);
  const y = scaleLinear([best.index, Math.max(...sweep.map(({ index }) => index))], [HEIGHT - BOTTOM - 6, 6]);
  const options = sweep.map((clustering) => ({
    value: countOf(clustering),
    label: `${countOf(clustering)} clusters, index ${clustering.index.toFixed(2)}${clustering === best ? ' (best)' : ''}`,
  }));
  const pick = (count: number): void => {
    const picked = sweep.find((clustering) => countOf(clustering) === count);
    if (picked && count !== k) onPick(picked);
  };
  return (
    <div>
      <div className="row">
        <span className="grow">
          <Select hideLabel label="Number of clusters" value={k} options={options} onChange={pick} />
        </span>
        <SavePlot name="Davies-Bouldin index" element={svg} />
      </div>
      <svg
        ref={svg}
        className="explore-index"
        width={WIDTH}
        height={HEIGHT}
        aria-label="Davies-Bouldin index by number of clusters; lower is better"
      >
        {y.ticks(2).map((tick) => (
          <g key={tick}>
            <line x1={LEFT} x2={WIDTH} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 3} y={y(tick) + 3} textAnchor="end">
              {y.tickFormat(2)(tick)}
            </text>
          </g>
        ))}
        {x
          .ticks(8)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={x(tick)} y={HEIGHT - 3} textAnchor="middle">
              {tick}
            </text>
          ))}
        <text x={WIDTH} y={10} textAnchor="end">
          Davies-Bouldin, lower is better
        </text>
        <polyline
          points={sweep.map((clustering) => [x(countOf(clustering)), y(clustering.index)]).join(' ')}
        />
        {sweep.map((clustering, at) => {
          const count = countOf(clustering);
          return (
            <g key={count} data-chosen={count === k} onClick={() => pick(count)}>
              <title>{options[at].label}</title>
              <rect x={x(count - 0.5)} width={x(1) - x(0)} height={HEIGHT - BOTTOM} />
              <circle cx={x(count)} cy={y(clustering.index)} r={count === k ? 4.5 : 2.2} />
            </g>
          );
        })}
      </svg>
      {k === 2 && countOf(best) === 2 && sweep.length > 1 && (
        <p className="field-hint">
          Two is often best where logs grade into each other. Pick more to tell rocks apart.
        </p>
      )}
    </div>
  );
}
