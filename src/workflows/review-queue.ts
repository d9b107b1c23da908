import { intervalOfRows, rowsWithin } from '../wells/corrections.ts';
import { medianStep, runStarts } from '../wells/depth-runs.ts';
import type { PreparedWell } from '../wells/field.ts';
import type { Prediction } from '../wells/prediction.ts';
import { NO_CLASS, type Scheme } from '../wells/scheme.ts';
import { mapClasses } from '../wells/schemes.ts';

export const REVIEW_REASONS = ['disputed', 'novel', 'uncertain'] as const;
/** Confidently against the label; unlike the training data; no class stands out. */
export type ReviewReason = (typeof REVIEW_REASONS)[number];

export interface ReviewItem {
  wellId: string;
  /** Metres of measured depth. */
  top: number;
  base: number;
  reason: ReviewReason;
  /** The name of the class that is called most often there. */
  call: string;
  /** Higher is more worth a look. */
  priority: number;
}

export interface ReviewedWell {
  well: Pick<PreparedWell, 'id' | 'depth' | 'labels'>;
  prediction: Pick<Prediction, 'scheme' | 'calls' | 'confidence' | 'novelty'>;
  /** Intervals that someone has already corrected or passed. */
  settled: { top: number; base: number }[];
}

export interface ReviewInput {
  wells: ReviewedWell[];
  /** The classes of the wells' labels. */
  scheme: Scheme | null;
  reasons: readonly ReviewReason[];
  limit: number;
}

/** Metres: about what one look at the logs can settle. */
const LONGEST_ITEM = 5;
const CONFIDENT = 0.7;
const UNCERTAIN = 0.6;
const NOVEL = 0.5;
/** Where a label exists already, doubt about the call matters less. */
const LABELLED_WEIGHT = 0.5;
/** The nth item of one well, reason and class has its priority divided by 1 + n times this. */
const REPEAT_DISCOUNT = 0.25;

/** The intervals most worth a look, best first. They never overlap. */
export function reviewQueue({ wells, scheme, reasons, limit }: ReviewInput): ReviewItem[] {
  const repeats = new Map<string, number>();
  const byPriority = (a: ReviewItem, b: ReviewItem): number => b.priority - a.priority;
  // Neighbouring intervals mostly teach the same thing, so one thick doubtful bed must not fill the queue.
  return wells
    .flatMap((well) => itemsOf(well, scheme, reasons))
    .sort(byPriority)
    .map((item) => {
      const kind = `${item.wellId}\n${item.reason}\n${item.call}`;
      const earlier = repeats.get(kind) ?? 0;
      repeats.set(kind, earlier + 1);
      return { ...item, priority: item.priority / (1 + REPEAT_DISCOUNT * earlier) };
    })
    .sort(byPriority)
    .slice(0, limit);
}

/** For each reason, how strongly it holds at a row: 0 to 1. */
function concernsOf(
  { well, prediction }: ReviewedWell,
  scheme: Scheme | null,
): Record<ReviewReason, (row: number) => number> {
  const { calls, confidence, novelty } = prediction;
  const asLabel = scheme && mapClasses(prediction.scheme, scheme);
  const labelAt = (row: number): number => well.labels?.[row] ?? NO_CLASS;
  const weightAt = (row: number): number => (labelAt(row) === NO_CLASS ? 1 : LABELLED_WEIGHT);
  return {
    disputed(row) {
      // A call of a class that the labels never use says nothing against them.
      const call = asLabel?.[calls[row]] ?? NO_CLASS;
      const differs = labelAt(row) !== NO_CLASS && call !== NO_CLASS && call !== labelAt(row);
      return differs && confidence[row] >= CONFIDENT ? confidence[row] : 0;
    },
    novel: (row) => (novelty[row] >= NOVEL ? weightAt(row) * novelty[row] : 0),
    uncertain: (row) => (confidence[row] < UNCERTAIN ? weightAt(row) * (1 - confidence[row]) : 0),
  };
}

function itemsOf(
  reviewed: ReviewedWell,
  scheme: Scheme | null,
  reasons: readonly ReviewReason[],
): ReviewItem[] {
  const { well, prediction, settled } = reviewed;
  const { depth } = well;
  const concerns = concernsOf(reviewed, scheme);
  const open = prediction.calls.map((call) => Number(call !== NO_CLASS));
  for (const interval of settled) open.fill(0, ...rowsWithin(depth, interval));
  const step = medianStep(depth);
  const gaps = new Set(runStarts(depth, step));

  const items: ReviewItem[] = [];
  for (let first = 0; first < depth.length; ) {
    if (!open[first] || !reasons.some((reason) => concerns[reason](first) > 0)) {
      first++;
      continue;
    }
    let end = first + 1;
    while (open[end] && !gaps.has(end) && depth[end] - depth[first] + step <= LONGEST_ITEM) end++;
    const strengths = reasons.map((reason) => {
      let total = 0;
      for (let row = first; row < end; row++) total += concerns[reason](row);
      return total;
    });
    const strongest = Math.max(...strengths);
    const reason = reasons[strengths.indexOf(strongest)];
    const rows = Array.from({ length: end - first }, (_, at) => first + at).filter(
      (row) => concerns[reason](row) > 0,
    );
    const tally = prediction.scheme.classes.map(() => 0);
    for (const row of rows) tally[prediction.calls[row]]++;
    items.push({
      wellId: well.id,
      ...intervalOfRows(depth, rows[0], rows[rows.length - 1] + 1, step),
      reason,
      call: prediction.scheme.classes[tally.indexOf(Math.max(...tally))].name,
      priority: (strongest * step) / LONGEST_ITEM,
    });
    first = end;
  }
  return items;
}
