import { mean, range } from 'd3';
import type { JobContext } from '../src/base/pool.ts';
import { seededRandom, shuffle } from '../src/base/random.ts';

import { scoreCalls } from '../src/evaluate/score-calls.ts';
import { rowsWithin } from '../src/wells/corrections.ts';
import { groupCopies } from '../src/wells/fingerprint.ts';
import { keepLabels, type LabelledField, labelledField } from '../src/workflows/labelled-wells.ts';
import type { Model } from '../src/workflows/model.ts';
import { predictWells } from '../src/workflows/predict.ts';
import { REVIEW_REASONS, type ReviewItem, reviewQueue } from '../src/workflows/review-queue.ts';
import { trainModel } from '../src/workflows/train.ts';
import { DEFAULT_TRAIN_OPTIONS } from '../src/workflows/train-options.ts';
import { loadForce } from '../scripts/force-field.ts';
import { hasReferenceData } from '../scripts/reference-data.ts';
import { withNodePool } from '../workers/node-pool.ts';
import { type BenchRow, THREADS } from './harness.ts';

type Interval = Pick<ReviewItem, 'wellId' | 'top' | 'base'>;

/** Each draw takes three disjoint sets of wells: labelled from the start, open to labelling, and scored. */
const WELLS = { labelled: 3, open: 20, scored: 15 };
const DRAWS = 5;
const METRES = 1000;
const RANDOM_INTERVAL = 5;

/** Intervals from the start of the list, the last cut short so that they add up to `METRES`. */
function withinBudget(intervals: Interval[]): Interval[] {
  let left = METRES;
  return intervals.flatMap((interval) => {
    const length = Math.min(left, interval.base - interval.top);
    left -= length;
    return length > 0 ? [{ ...interval, base: interval.top + length }] : [];
  });
}

/** Weighted F1 on the scored wells: at the start, after labelling by the queue, and after labelling at random. */
async function compareOnce(
  { wells, scheme }: LabelledField,
  draw: number,
  context: JobContext,
): Promise<number[]> {
  const shuffled = shuffle([...wells], seededRandom(draw));
  const [labelled, open, scored] = Object.values(WELLS).map((count) => shuffled.splice(0, count));
  const options = { ...DEFAULT_TRAIN_OPTIONS, effort: 'quick' as const, logsOnly: true };
  const trainWith = (intervals: Interval[]): Promise<Model> => {
    const added = keepLabels(open, (position) => {
      const { id, depth } = open[position];
      const kept = new Uint8Array(depth.length);
      for (const interval of intervals)
        if (interval.wellId === id) kept.fill(1, ...rowsWithin(depth, interval));
      return (row) => kept[row] === 1;
    });
    return trainModel({ field: { wells: [...labelled, ...added], scheme }, options }, context);
  };
  const score = async (model: Model): Promise<number> => {
    const predictions = await predictWells({ model, wells: scored }, context);
    return scoreCalls(
      scored.map((well, position) => ({ ...well, calls: predictions[position].calls })),
      scheme,
    ).weightedF1;
  };

  const start = await trainWith([]);
  // The queue sees the open wells without their labels, as a user's would be.
  const unlabelled = open.map((well) => ({ ...well, labels: null }));
  const predictions = await predictWells({ model: start, wells: unlabelled }, context);
  const reviewed = unlabelled.map((well, position) => ({
    well,
    prediction: predictions[position],
    settled: [],
  }));
  const queued = reviewQueue({ wells: reviewed, scheme, reasons: REVIEW_REASONS, limit: Infinity });
  const tiles = open.flatMap(({ id, depth }) =>
    range(depth[0], depth[depth.length - 1] - RANDOM_INTERVAL, RANDOM_INTERVAL)
      .map((top) => ({ wellId: id, top, base: top + RANDOM_INTERVAL }))
      .filter((tile) => new Set(rowsWithin(depth, tile)).size > 1),
  );
  return [
    await score(start),
    await score(await trainWith(withinBudget(queued))),
    await score(await trainWith(withinBudget(shuffle(tiles, seededRandom(draw, 1))))),
  ];
}

export async function measure(): Promise<BenchRow[]> {
  if (!hasReferenceData) return [];
  const draws = await withNodePool(THREADS, async (pool) => {
    const context = { pool, report: () => {} };
    const { wells, scheme } = labelledField(await loadForce(context));
    const groups = groupCopies(wells.map(({ fingerprint }) => fingerprint));
    const distinct = wells.filter((_, position) => groups.indexOf(groups[position]) === position);
    const results: number[][] = [];
    for (const draw of range(DRAWS))
      results.push(await compareOnce({ wells: distinct, scheme }, draw, context));
    return results;
  });
  const [start, queue, random] = range(3).map((column) => mean(draws, (scores) => scores[column]) ?? NaN);
  const wins = draws.filter(([, queued, chance]) => queued > chance).length;
  return [
    {
      work: `Weighted F1 on unseen FORCE wells after labelling ${METRES} m by the review queue (${start.toFixed(3)} before)`,
      ours: queue.toFixed(3),
      peer: `The same metres at random, ${random.toFixed(3)}`,
      result: `${queue < random ? '' : '+'}${(queue - random).toFixed(3)}; ahead in ${wins} of ${DRAWS} draws`,
      target: '',
      met: null,
    },
  ];
}
