import { mapTask, type Pool } from '../base/pool.ts';
import { sharedArray } from '../base/shared-array.ts';
import { type Classifier, predictClasses } from './learners.ts';
import type { Matrix } from './matrix.ts';
import { CHUNK_ROWS, predictRangeTask } from './predict-trees.ts';
import { routingOf } from './routing.ts';

/** As `predictClasses`, with boosted trees spread over threads. The matrix's values must be a `sharedArray`. */
export async function predictOnPool(
  classifier: Classifier,
  matrix: Matrix,
  pool: Pool,
): Promise<Float32Array> {
  if (classifier.kind !== 'trees' || classifier.link !== 'softmax') return predictClasses(classifier, matrix);
  const routing = routingOf(classifier);
  const results = sharedArray(Float32Array, classifier.base.length * matrix.rows);
  // The ranges do not depend on the threads, so neither does the rounding.
  const count = Math.ceil(matrix.rows / CHUNK_ROWS);
  const edge = (range: number): number => Math.floor((range * matrix.rows) / count);
  const ranges = Array.from({ length: count }, (_, range) => ({
    routing,
    matrix,
    results,
    from: edge(range),
    to: edge(range + 1),
  }));
  await mapTask(pool, predictRangeTask, ranges);
  return results;
}
