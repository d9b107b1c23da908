import { type JobContext, stepOf } from '../../base/pool.ts';
import { Refusal } from '../../base/refusal.ts';
import { formatScore, MEASURES } from '../../evaluate/measures.ts';
import { type ScoredPart, scoreCalls } from '../../evaluate/score-calls.ts';
import type { Scores } from '../../evaluate/scores.ts';
import type { Field } from '../../wells/field.ts';
import { isSameWell } from '../../wells/fingerprint.ts';
import { NO_CLASS, type Scheme } from '../../wells/scheme.ts';
import {
  keepLabels,
  type LabelledField,
  labelledField,
  type LabelledWell,
  rowsByClass,
} from '../labelled-wells.ts';
import type { Model } from '../model.ts';
import { predictRows } from '../predict.ts';
import { boostedClassifierOf, fineTune } from './fine-tune.ts';
import { inModelClasses } from './local-classes.ts';

export interface AdaptInput {
  model: Model;
  /** The wells with the local labels. */
  field: Field;
}

/** Both models on the same held-out blocks. */
export interface Comparison {
  before: Scores;
  after: Scores;
  blocks: number;
}

export interface Adaptation {
  model: Model;
  newClasses: string[];
  /** Null where no label is far enough from those already learned. */
  comparison: Comparison | null;
}

/** Metres on each side of a held-out block that are not learned from, since neighbouring rows say the same. */
export const BLOCK_MARGIN = 5;
const BLOCKS = 6;
const FOLDS = 3;

/** The labelled rows that the model has not learned from, nor from any within the margin. */
function freshRows({ trainedOn }: Model, { depth, labels, fingerprint }: LabelledWell): Int32Array {
  const learned = trainedOn
    .filter((known) => isSameWell(known.fingerprint, fingerprint))
    .flatMap(({ intervals }) => intervals ?? [{ top: -Infinity, base: Infinity }]);
  return Int32Array.from(labels.keys()).filter(
    (row) =>
      labels[row] !== NO_CLASS &&
      learned.every(({ top, base }) => depth[row] < top - BLOCK_MARGIN || depth[row] > base + BLOCK_MARGIN),
  );
}

interface Block {
  well: LabelledWell;
  fold: number;
  rows: Int32Array;
}

function blocksOf(model: Model, well: LabelledWell): Block[] {
  const fresh = freshRows(model, well);
  const edge = (block: number): number => Math.floor((block * fresh.length) / BLOCKS);
  return Array.from({ length: BLOCKS }, (_, block) => ({
    well,
    fold: block % FOLDS,
    rows: fresh.subarray(edge(block), edge(block + 1)),
  })).filter(({ rows }) => rows.length > 0);
}

function withoutBlocks(wells: LabelledWell[], blocks: Block[]): LabelledWell[] {
  return keepLabels(wells, (position) => {
    const { depth, fingerprint } = wells[position];
    const spans = blocks
      .filter(({ well }) => well === wells[position] || isSameWell(well.fingerprint, fingerprint))
      .map(({ well, rows }) => [well.depth[rows[0]], well.depth[rows[rows.length - 1]]]);
    return (row) =>
      spans.every(([top, base]) => depth[row] < top - BLOCK_MARGIN || depth[row] > base + BLOCK_MARGIN);
  });
}

function calledBy(model: Model, { well, rows }: Block): ScoredPart {
  return {
    labels: Int16Array.from(rows, (row) => well.labels[row]),
    calls: predictRows(model, well, rows).calls,
    depth: Float64Array.from(rows, (row) => well.depth[row]),
  };
}

async function compare(model: Model, local: LabelledField, context: JobContext): Promise<Comparison | null> {
  const blocks = local.wells.flatMap((well) => blocksOf(model, well));
  const before: ScoredPart[] = [];
  const after: ScoredPart[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = blocks.filter((block) => block.fold === fold);
    const wells = withoutBlocks(local.wells, held);
    if (held.length === 0 || wells.length === 0) continue;
    const tuned = await fineTune(
      model,
      { ...local, wells },
      stepOf(context, fold / FOLDS, (fold + 1) / FOLDS),
    );
    before.push(...held.map((block) => calledBy(model, block)));
    after.push(...held.map((block) => calledBy(tuned, block)));
  }
  if (after.length === 0) return null;
  return {
    before: scoreCalls(before, local.scheme),
    after: scoreCalls(after, local.scheme),
    blocks: after.length,
  };
}

/** Scores fine-tuning on held-out depth blocks, then fine-tunes on all the local labels. */
export async function adaptModel({ model, field }: AdaptInput, context: JobContext): Promise<Adaptation> {
  boostedClassifierOf(model);
  const local = inModelClasses(labelledField(field), model.scheme);
  const classRows = rowsByClass(local.wells, local.scheme.classes.length);
  if (classRows.includes(local.wells.reduce((sum, { depth }) => sum + depth.length, 0))) {
    throw new Refusal('Every row is labelled as one class, so there is nothing to tell apart.');
  }
  const comparison = await compare(model, local, stepOf(context, 0, 0.75));
  const tuned = await fineTune(model, local, stepOf(context, 0.75, 1));
  return {
    model: { ...tuned, heldOut: comparison && { kind: 'blocks', scores: comparison.after, wells: [] } },
    newClasses: local.scheme.classes.slice(model.scheme.classes.length).map(({ name }) => name),
    comparison,
  };
}

export const NO_COMPARISON = `There is no score: it needs labels that the model has not learned from, more than ${BLOCK_MARGIN} m apart.`;

/** Cells for two tables: measure, before, after; and class, rows, F1 before, F1 after. */
export function comparisonRows(
  { before, after }: Comparison,
  scheme: Scheme,
): { measures: string[][]; classes: string[][] } {
  const both = (pick: (scores: Scores) => number): string[] =>
    [before, after].map((scores) => formatScore(pick(scores)));
  return {
    measures: [
      ['Accuracy', ...both(({ accuracy }) => accuracy)],
      ...(['weightedF1', 'balancedAccuracy'] as const).map((measure) => [
        MEASURES[measure].title,
        ...both((scores) => scores[measure]),
      ]),
    ],
    classes: after.classes.flatMap(({ support }, label) =>
      support > 0
        ? [[scheme.classes[label].name, String(support), ...both(({ classes }) => classes[label].f1)]]
        : [],
    ),
  };
}
