import { sharedArray, sharedCopy } from '../base/shared-array.ts';
import { type DepthAxis, nearestRows } from './depth-axis.ts';
import { medianStep } from './depth-runs.ts';
import type { PreparedWell } from './field.ts';
import { entryOf, type FieldSettings } from './field-settings.ts';
import { labelCurve, labelText, lumped } from './label-scheme.ts';
import { NO_CLASS, type Scheme } from './scheme.ts';
import { findClass } from './schemes.ts';
import type { Well } from './well.ts';
import type { LabelInterval } from './well-tables.ts';
import { rowsBetween } from './zones.ts';

/** Lone labels, each unlike the last, mark changes. Labels of core plugs are lone too, but they repeat. */
function looksLikeChangePoints(values: Float64Array): boolean {
  let points = 0;
  let previous = NaN;
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    if (value === previous) return false;
    previous = value;
    points++;
  }
  return points >= 3 && points <= values.length / 3;
}

/**
 * A well's labels as positions in `scheme`: its label column, then its described intervals, both moved by the
 * well's depth shift, then its corrections. Null where none of them labels a row.
 */
export function labelWell(
  { id, source, intervals }: { id: string; source: Well; intervals: readonly LabelInterval[] },
  { depth, sourceRows }: DepthAxis,
  scheme: Scheme,
  settings: FieldSettings,
): Pick<PreparedWell, 'labels' | 'importedLabels'> & { fromChangePoints: boolean } {
  const labels = sharedArray(Int16Array, depth.length).fill(NO_CLASS);
  const shift = entryOf(settings.labelShifts, id) ?? 0;
  const positions = new Map<string, number>();
  const classOf = (label: string): number => {
    if (!positions.has(label)) {
      const name = lumped(label, settings);
      positions.set(label, name === null ? NO_CLASS : findClass(scheme, name));
    }
    return positions.get(label) ?? NO_CLASS;
  };

  const curve = labelCurve(source, settings);
  const fromChangePoints =
    curve !== undefined && (settings.changePoints ?? looksLikeChangePoints(curve.values));
  if (curve) {
    let held = NaN;
    let position = NO_CLASS;
    for (let row = 0; row < depth.length; row++) {
      const value = curve.values[sourceRows[row]];
      if (Number.isNaN(value) && !fromChangePoints) continue;
      if (value !== held && !Number.isNaN(value)) {
        held = value;
        position = classOf(labelText(curve, value));
      }
      labels[row] = position;
    }
    if (shift !== 0) {
      const origins = nearestRows(
        depth,
        depth.map((value) => value - shift),
        medianStep(depth) / 2,
      );
      labels.set(origins.map((origin) => (origin < 0 ? NO_CLASS : labels[origin])));
    }
  }
  // A thin bed described within a thick one wins.
  for (const { top, base, label } of intervals.toSorted((a, b) => b.base - b.top - (a.base - a.top))) {
    labels.fill(classOf(label), ...rowsBetween(depth, top + shift, base + shift));
  }
  const orNull = (held: Int16Array): Int16Array | null =>
    held.some((label) => label !== NO_CLASS) ? held : null;
  const corrections = entryOf(settings.corrections, id) ?? [];
  const importedLabels = corrections.length > 0 ? orNull(sharedCopy(Int16Array, labels)) : undefined;
  for (const { top, base, label } of corrections) {
    labels.fill(label === null ? NO_CLASS : findClass(scheme, label), ...rowsBetween(depth, top, base));
  }
  return { labels: orNull(labels), importedLabels, fromChangePoints };
}
