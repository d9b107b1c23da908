import type { Pool } from '../base/pool.ts';

/** Fewer rows than this are done sooner than a model can be copied to another thread. */
const LEAST_BATCH_ROWS = 25_000;
const BATCHES_PER_THREAD = 5;

/** Consecutive items in a few batches of about equal rows, since each batch is sent its own copy of a model. */
export function inBatches<Item>(items: Item[], rowsOf: (item: Item) => number, pool: Pool): Item[][] {
  const total = items.reduce((sum, item) => sum + rowsOf(item), 0);
  const quota = Math.max(LEAST_BATCH_ROWS, total / (BATCHES_PER_THREAD * pool.size));
  const batches: Item[][] = [];
  let rows = Infinity;
  for (const item of items) {
    if (rows >= quota) {
      batches.push([]);
      rows = 0;
    }
    batches[batches.length - 1].push(item);
    rows += rowsOf(item);
  }
  return batches;
}
