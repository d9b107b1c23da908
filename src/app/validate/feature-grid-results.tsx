import { deviation, max, mean } from 'd3';
import { type ReactNode, useState } from 'react';
import { formatScore } from '../../evaluate/measures.ts';
import { METHOD_NAMES } from '../../manifold/embedding.ts';
import type { FeatureGrid, GridCell } from '../../workflows/facies/feature-grid.ts';
import { ClassName } from '../scores/class-name.tsx';
import { Badge, countOf, Panel } from '../ui/index.ts';

export const FEATURES = { raw: 'Curves alone', ...METHOD_NAMES };
export const LEARNER_NAMES = { svm: 'SVM', forest: 'Forest', leafwise: 'Leaf-wise', symmetric: 'Symmetric' };

export type GridMeasure = 'balancedAccuracy' | 'macroF1' | 'weightedF1';
type Place = Pick<GridCell, 'method' | 'clusters' | 'learner'>;

const featuresName = ({ method, clusters }: Omit<Place, 'learner'>): string =>
  (method === 'raw' && clusters ? 'Curves' : FEATURES[method]) + (clusters ? ' + K-means' : '');
const learnerName = (learner: string): string => LEARNER_NAMES[learner as keyof typeof LEARNER_NAMES];
const isAt = (cell: Place, place: Place): boolean =>
  cell.method === place.method && cell.clusters === place.clusters && cell.learner === place.learner;

export function GridResults({ grid, measure }: { grid: FeatureGrid; measure: GridMeasure }): ReactNode {
  const [wanted, setWanted] = useState<Place>({ method: 'umap', clusters: true, learner: 'symmetric' });
  const place = grid.cells.find((cell) => isAt(cell, wanted)) ?? grid.cells[0];
  const honest = grid.cells.filter(({ split }) => split !== 'random');
  const random = grid.cells.filter(({ split }) => split === 'random');
  const table = { measure, place, onPick: setWanted };
  return (
    <>
      <Panel
        title={
          honest[0]?.split === 'blocks'
            ? 'On unseen depth blocks of the one well'
            : 'On wells that the model never saw'
        }
        flush
      >
        <GridTable label="Scores by well" cells={honest} {...table} />
      </Panel>
      <Panel title={`By class: ${featuresName(place)}, ${learnerName(place.learner)}`} flush>
        <GridClasses grid={grid} cells={grid.cells.filter((cell) => isAt(cell, place))} />
      </Panel>
      {random.length > 0 && (
        <Panel
          title="On a random fifth of the rows"
          actions={<Badge tone="warning">Optimistic: neighbouring rows are near copies</Badge>}
          flush
        >
          <GridTable label="Scores on a random split" cells={random} {...table} />
        </Panel>
      )}
      <p className="muted small">
        {countOf(grid.rows, 'labelled row')}
        {grid.stride > 1 && `, one in every ${grid.stride}`}. Scores are means over seeds, ± their deviation.
        Choose one to see it by class.
      </p>
    </>
  );
}

const drillingName = (drilling: boolean): string => (drilling ? 'With drilling parameters' : 'Logs only');

function GridTable(props: {
  label: string;
  cells: GridCell[];
  measure: GridMeasure;
  place: Place;
  onPick: (place: Place) => void;
}): ReactNode {
  const { label, cells, measure, place, onPick } = props;
  const distinct = <Key extends keyof GridCell>(key: Key): GridCell[Key][] => [
    ...new Set(cells.map((cell) => cell[key])),
  ];
  const scoreOf = ({ runs }: GridCell): number | undefined => mean(runs, (run) => run[measure]);
  const best = max(cells, scoreOf);
  const columns = distinct('drilling').flatMap((drilling) =>
    distinct('learner').map((learner) => ({ drilling, learner })),
  );
  const entry = (cell: GridCell | undefined): ReactNode => {
    if (!cell) return '…';
    const text = formatScore(scoreOf(cell));
    return (
      <button
        type="button"
        className="link-button"
        aria-pressed={isAt(cell, place)}
        onClick={() => onPick(cell)}
      >
        {scoreOf(cell) === best ? <strong>{text}</strong> : text}
        {cell.runs.length > 1 && (
          <small className="muted"> ±{formatScore(deviation(cell.runs, (run) => run[measure]))}</small>
        )}
      </button>
    );
  };
  return (
    <table className="table validate-features" aria-label={label}>
      <thead>
        <tr>
          <th rowSpan={2}>Features</th>
          {distinct('drilling').map((drilling) => (
            <th key={String(drilling)} colSpan={distinct('learner').length}>
              {drillingName(drilling)}
            </th>
          ))}
        </tr>
        <tr>
          {columns.map(({ drilling, learner }) => (
            <th key={`${drilling} ${learner}`} className="number">
              {learnerName(learner)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {distinct('method').flatMap((method) =>
          [false, true].map((clusters) => (
            <tr key={`${method} ${clusters}`}>
              <th>{featuresName({ method, clusters })}</th>
              {columns.map(({ drilling, learner }) => (
                <td key={`${drilling} ${learner}`} className="number">
                  {entry(
                    cells.find(
                      (cell) => cell.drilling === drilling && isAt(cell, { method, clusters, learner }),
                    ),
                  )}
                </td>
              ))}
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}

function GridClasses({ grid, cells }: { grid: FeatureGrid; cells: GridCell[] }): ReactNode {
  const ofClass = ({ runs }: GridCell, label: number, score: 'recall' | 'f1'): string =>
    formatScore(
      mean(
        runs.filter(({ classes }) => classes[label].support > 0),
        ({ classes }) => classes[label][score],
      ),
    );
  return (
    <table className="table validate-features" aria-label="Grid scores by class">
      <thead>
        <tr>
          <th rowSpan={2}>Class</th>
          {cells.map(({ drilling, split }, at) => (
            <th key={at} colSpan={2}>
              {drillingName(drilling)}
              {split === 'random' && ', random (optimistic)'}
            </th>
          ))}
        </tr>
        <tr>
          {cells.flatMap((_, at) =>
            ['Recall', 'F1'].map((title) => (
              <th key={`${at} ${title}`} className="number">
                {title}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {grid.scheme.classes.map(
          (rock, label) =>
            cells[0].runs[0].classes[label].support > 0 && (
              <tr key={rock.code}>
                <th>
                  <ClassName {...rock} />
                </th>
                {cells.flatMap((cell, at) =>
                  (['recall', 'f1'] as const).map((score) => (
                    <td key={`${at} ${score}`} className="number">
                      {ofClass(cell, label, score)}
                    </td>
                  )),
                )}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
