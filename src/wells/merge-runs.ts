import { sharedArray, sharedCopy } from '../base/shared-array.ts';
import { type DepthAxis, depthAxis, depthScale, nearestRows } from './depth-axis.ts';
import { medianStep } from './depth-runs.ts';
import { mnemonicKey } from './families.ts';
import type { FieldSettings } from './field-settings.ts';
import { type ResolvedCurve, resolveCurves } from './resolve-curves.ts';
import { ownMatrix } from './rock-matrix.ts';
import { metresPer, UNITS, unitKey } from './units.ts';
import type { Curve, HeaderItem, Well } from './well.ts';

/** A run with what comparing and merging need of it. */
export interface AlignedRun extends DepthAxis {
  run: Well;
  step: number;
  resolved: ResolvedCurve[];
}

export function alignRun(run: Well, settings: FieldSettings): AlignedRun {
  const axis = depthAxis(run, settings);
  return { run, ...axis, step: medianStep(axis.depth), resolved: resolveCurves(run, settings) };
}

/** The finest run's depths, then those of each coarser one where there are none yet. In the finest's unit. */
function mergedIndex(runs: AlignedRun[], settings: FieldSettings): { index: Curve; depth: Float64Array } {
  // Steps within a few percent count as equal, so that the priority decides between 0.152 m and half a foot.
  const finestStep = Math.min(...runs.map(({ step }) => step || Infinity));
  const coarseness = ({ step }: AlignedRun): number => Math.round(10 * (step / finestStep || 1000));
  const ordered = runs.toSorted((a, b) => coarseness(a) - coarseness(b));
  const scale = depthScale(ordered[0].run, settings);
  let values = new Float64Array(0);
  for (const { run, depth, sourceRows, step } of ordered) {
    const covered = nearestRows(
      values.map((value) => value * scale),
      depth,
      step / 2,
    );
    const toIndexUnit = depthScale(run, settings) / scale;
    const added = depth
      .map((_, row) => run.index.values[sourceRows[row]] * toIndexUnit)
      .filter((_, row) => covered[row] < 0);
    const joined = new Float64Array(values.length + added.length);
    joined.set(values);
    joined.set(added, values.length);
    values = joined.sort();
  }
  // The merged header may come from a run in another unit, so the index must state its own.
  const stated = ordered[0].run.index.unit;
  const unit = metresPer(stated)
    ? stated
    : (UNITS.depth.find(({ factor }) => factor === scale)?.id ?? stated);
  const index = { ...ordered[0].run.index, unit, values: sharedCopy(Float64Array, values) };
  return { index, depth: values.map((value) => value * scale) };
}

function mergedItems(lists: HeaderItem[][]): HeaderItem[] {
  const [merged, ...others] = lists.map((list) => [...list]);
  for (const item of others.flat()) {
    const position = merged.findIndex(({ mnemonic }) => mnemonic === item.mnemonic);
    if (position < 0) merged.push(item);
    else if (merged[position].value.trim() === '') merged[position] = item;
  }
  return merged;
}

function emptyCopy(curve: Curve, { matrix }: ResolvedCurve, taken: Curve[], rows: number): Curve {
  let mnemonic = curve.mnemonic;
  const isTaken = (name: string): boolean =>
    taken.some((other) => mnemonicKey(other.mnemonic) === mnemonicKey(name));
  for (let copy = 2; isTaken(mnemonic); copy++) mnemonic = `${curve.mnemonic}_${copy}`;
  // The merged header speaks for every run, so a matrix that only this run's header gave moves to the curve.
  const description =
    matrix && !ownMatrix(curve) ? `${curve.description} (${matrix} matrix)`.trim() : curve.description;
  return { mnemonic, unit: curve.unit, description, values: sharedArray(Float64Array, rows).fill(NaN) };
}

/**
 * Runs of one well, best first, as one log. Each row takes the nearest sample of the best run that has one, so
 * every value is one that was read and no code is interpolated. Curves of one name in different units stay apart.
 */
export function mergeRuns(runs: AlignedRun[], settings: FieldSettings): Well {
  if (runs.length === 1) return runs[0].run;
  const { index, depth } = mergedIndex(runs, settings);
  const curves = new Map<string, Curve>();
  for (const { run, resolved, ...axis } of runs) {
    const nearest = nearestRows(axis.depth, depth, axis.step / 2);
    for (const [position, curve] of run.curves.entries()) {
      const { role, unit, matrix, withheld } = resolved[position];
      const isLabel = role === 'label' || role === 'zone';
      const kind = [
        mnemonicKey(curve.mnemonic),
        isLabel || [unit ?? unitKey(curve.unit), matrix, withheld, !curve.texts],
      ].join();
      const merged =
        curves.get(kind) ?? emptyCopy(curve, resolved[position], [index, ...curves.values()], depth.length);
      curves.set(kind, merged);
      fillGaps(merged, curve, (row) =>
        nearest[row] < 0 ? NaN : curve.values[axis.sourceRows[nearest[row]]],
      );
    }
  }
  const headers = runs.map(({ run }) => run.header);
  return {
    name: runs.find(({ run }) => run.name)?.run.name ?? null,
    file: runs[0].run.file,
    header: {
      well: mergedItems(headers.map(({ well }) => well)),
      parameters: mergedItems(headers.map(({ parameters }) => parameters)),
      other: [...new Set(headers.map(({ other }) => other).filter(Boolean))].join('\n'),
    },
    index,
    curves: [...curves.values()],
  };
}

function fillGaps(merged: Curve, curve: Curve, valueAt: (row: number) => number): void {
  const { values } = merged;
  const positions = new Map<string, number>(merged.texts?.map((text, position) => [text, position]));
  const positionOf = (text: string): number => {
    if (!positions.has(text)) positions.set(text, positions.size);
    return positions.get(text) ?? NaN;
  };
  const isText = Boolean(curve.texts ?? merged.texts);
  // Labels that are codes in one run and names in another all become text.
  const recode = isText && !merged.texts;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) {
      if (recode) values[row] = positionOf(String(values[row]));
      continue;
    }
    const value = valueAt(row);
    values[row] = isText && !Number.isNaN(value) ? positionOf(curve.texts?.[value] ?? String(value)) : value;
  }
  if (isText) merged.texts = [...positions.keys()];
}
