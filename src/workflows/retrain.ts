import { type JobContext, stepOf } from '../base/pool.ts';
import { medianStep } from '../wells/depth-runs.ts';
import type { Field, PreparedWell } from '../wells/field.ts';
import { isSameWell } from '../wells/fingerprint.ts';
import type { Prediction } from '../wells/prediction.ts';
import { mapClasses } from '../wells/schemes.ts';
import { adaptModel } from './adapt/adapt-model.ts';
import type { Model } from './model.ts';
import { predictWells } from './predict.ts';
import { trainAndScore } from './train.ts';

export type Calls = Pick<Prediction, 'wellId' | 'scheme' | 'calls'>;

export interface RetrainInput {
  model: Model;
  /** Its labels include the corrections. */
  field: Field;
  /** The calls to compare the new model's with. */
  before: Calls[];
  /** The minimum bed thickness that `before` was made with, in metres. */
  minimumBed: number;
}

export interface CallChanges {
  /** Wells in which any call changed, most changed first. */
  wells: { id: string; name: string; rows: Uint32Array; metres: number }[];
  /** By class names, thickest first. */
  swaps: { from: string; to: string; metres: number }[];
  /** The length of hole that was compared. */
  metres: number;
}

export interface Retrained {
  model: Model;
  /** A model whose training wells are not all here is fine-tuned, so that what it learned from them is kept. */
  method: 'trained' | 'fine-tuned';
  /** Weighted F1 on labels that were held out. `before` is null where no score on the same rows exists. */
  heldOut: { before: number | null; after: number } | null;
  changes: CallChanges;
}

export async function retrain(
  { model, field, before, minimumBed }: RetrainInput,
  context: JobContext,
): Promise<Retrained> {
  const learned = await learnAgain(model, field, stepOf(context, 0, 0.9));
  const wells = field.wells.filter(({ id }) => before.some(({ wellId }) => wellId === id));
  const after = await predictWells({ model: learned.model, wells, minimumBed }, stepOf(context, 0.9, 1));
  return { ...learned, changes: compareCalls(wells, before, after) };
}

async function learnAgain(
  model: Model,
  field: Field,
  context: JobContext,
): Promise<Omit<Retrained, 'changes'>> {
  const isCopy = (known: Model['trainedOn'][number], well: PreparedWell): boolean =>
    well.labels !== null && isSameWell(well.fingerprint, known.fingerprint);
  if (model.trainedOn.every((known) => field.wells.some((well) => isCopy(known, well)))) {
    // A well that the user kept out of training stays out, unless it has been corrected.
    const wells = field.wells.filter(
      (well) => well.importedLabels !== undefined || model.trainedOn.some((known) => isCopy(known, well)),
    );
    const trained = (await trainAndScore({ field: { ...field, wells }, options: model.options }, context))
      .model;
    const heldOut = trained.heldOut && { before: null, after: trained.heldOut.scores.weightedF1 };
    return { model: trained, method: 'trained', heldOut };
  }
  const { model: tuned, comparison } = await adaptModel({ model, field }, context);
  const heldOut = comparison && { before: comparison.before.weightedF1, after: comparison.after.weightedF1 };
  return { model: tuned, method: 'fine-tuned', heldOut };
}

/** Where two models call the same wells differently. Their schemes need not be in one order. */
export function compareCalls(
  wells: Pick<PreparedWell, 'id' | 'name' | 'depth'>[],
  before: Calls[],
  after: Calls[],
): CallChanges {
  const changes: CallChanges = { wells: [], swaps: [], metres: 0 };
  const swaps = new Map<string, CallChanges['swaps'][number]>();
  const nameAt = ({ scheme, calls }: Calls, row: number): string =>
    scheme.classes[calls[row]]?.name ?? 'No call';
  for (const { id, name, depth } of wells) {
    const [old, now] = [before, after].map((all) => all.find(({ wellId }) => wellId === id));
    if (!old || !now) continue;
    const step = medianStep(depth);
    const mapping = mapClasses(old.scheme, now.scheme);
    const rows = Uint32Array.from(depth.keys()).filter((row) =>
      old.calls[row] < 0 || now.calls[row] < 0
        ? old.calls[row] !== now.calls[row]
        : mapping[old.calls[row]] !== now.calls[row],
    );
    for (const row of rows) {
      const [from, to] = [nameAt(old, row), nameAt(now, row)];
      const swap = swaps.get(`${from}\n${to}`) ?? { from, to, metres: 0 };
      swap.metres += step;
      swaps.set(`${from}\n${to}`, swap);
    }
    changes.metres += depth.length * step;
    if (rows.length > 0) changes.wells.push({ id, name, rows, metres: rows.length * step });
  }
  changes.wells.sort((a, b) => b.metres - a.metres);
  changes.swaps = [...swaps.values()].sort((a, b) => b.metres - a.metres);
  return changes;
}
