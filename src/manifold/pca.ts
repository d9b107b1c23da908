import { PCA } from 'ml-pca';
import { moments } from '../base/statistics.ts';
import { axisOf, emptyPoints, nestedRows, type Points, spreadRows, takeRows } from './points.ts';

export interface Pca {
  mean: number[];
  /** [component][column], largest component first. */
  loadings: number[][];
  /** Share of the variance that each component holds. */
  variance: number[];
}

const MOST_ROWS = 10_000;

/** Principal components of complete rows, which must not all be the same. */
export function fitPca(points: Points): Pca {
  const sample = takeRows(points, spreadRows(points.rows, MOST_ROWS));
  const pca = new PCA(nestedRows(sample), { method: 'covarianceMatrix' });
  return {
    mean: Array.from({ length: sample.dimensions }, (_, axis) => moments(axisOf(sample, axis)).mean),
    loadings: pca.getLoadings().to2DArray().map(withLargestPositive),
    variance: pca.getExplainedVariance().map((share) => Math.max(0, share)),
  };
}

/** A component's sign is arbitrary; fixing it keeps a rerun from mirroring the plot. */
function withLargestPositive(loading: number[]): number[] {
  const largest = loading.reduce((best, weight) => (Math.abs(weight) > Math.abs(best) ? weight : best));
  return loading.map((weight) => weight * Math.sign(largest) + 0);
}

/** Scores on the first two components; the second is 0 where there is one column. */
export function projectPca({ mean, loadings }: Pca, { rows, dimensions, values }: Points): Points {
  const scores = emptyPoints(rows, 2);
  loadings.slice(0, 2).forEach((loading, component) => {
    for (let row = 0; row < rows; row++) {
      let score = 0;
      for (let axis = 0; axis < dimensions; axis++)
        score += (values[row * dimensions + axis] - mean[axis]) * loading[axis];
      scores.values[2 * row + component] = score;
    }
  });
  return scores;
}

/** The first two components, the first with the given deviation: a start that keeps the global layout. */
export function pcaStart(pca: Pca, points: Points, deviation: number): Points {
  const start = projectPca(pca, points);
  const gain = deviation / (moments(axisOf(start, 0)).deviation || 1);
  for (let position = 0; position < start.values.length; position++) start.values[position] *= gain;
  return start;
}
