import { entryOf, type FieldSettings } from './field-settings.ts';
import { holdsLabels, isLabelColumn } from './resolve-curves.ts';
import { isNumeric, labelKey } from './rock-names.ts';
import { NO_CLASS, type Scheme } from './scheme.ts';
import { extendScheme, findClass, MAX_CLASSES, schemeFromLabels } from './schemes.ts';
import type { Curve, Well } from './well.ts';
import type { LabelInterval } from './well-tables.ts';

/** One label as the files have it, with all its spellings of case and punctuation. */
export interface SourceLabel {
  key: string;
  label: string;
  /** Rows of logs and of interval tables that hold it. */
  count: number;
  /** Its position in the scheme, or `NO_CLASS`. */
  position: number;
}

export interface Labelling {
  scheme: Scheme | null;
  labels: SourceLabel[];
  /** Why the chosen column gives no scheme. */
  problem: string | null;
}

/** Past this many, the labels are not listed for lumping. */
const MAX_LISTED = 5000;
const NO_LABEL = /^(|nan|null|none|n a|na|-+|\?+|-999(\.25)?|-9999)$/;

export function labelCurve(well: Well, settings: FieldSettings): Curve | undefined {
  const filled = well.curves.filter(
    (curve) => holdsLabels(curve, settings) && curve.values.some((value) => !Number.isNaN(value)),
  );
  return filled.find(({ mnemonic }) => isLabelColumn(mnemonic, settings)) ?? filled.at(0);
}

export function labelText({ texts }: Curve, value: number): string {
  return texts?.[value] ?? String(value);
}

/** The class name that a label counts as; null where it counts as none. */
export function lumped(label: string, { lumps }: FieldSettings): string | null {
  const key = labelKey(label);
  const chosen = entryOf(lumps, key);
  return chosen !== undefined ? chosen : NO_LABEL.test(key) ? null : label;
}

/** How often each value occurs; it gives up past `limit` different ones. */
export function countValues(values: Float64Array, limit: number): Map<number, number> {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < values.length && counts.size <= limit; start = end) {
    const value = values[start];
    for (end = start + 1; values[end] === value; ) end++;
    if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + end - start);
  }
  return counts;
}

function listLabels(
  wells: readonly Well[],
  intervals: readonly LabelInterval[],
  settings: FieldSettings,
): SourceLabel[] {
  const spellings = new Map<string, number>();
  const add = (label: string, count: number): void =>
    void spellings.set(label, (spellings.get(label) ?? 0) + count);
  for (const well of wells) {
    const curve = labelCurve(well, settings);
    if (!curve || spellings.size > MAX_LISTED) continue;
    for (const [value, count] of countValues(curve.values, MAX_LISTED)) add(labelText(curve, value), count);
  }
  for (const { label } of intervals) add(label, 1);
  const labels = new Map<string, SourceLabel>();
  // The commonest spelling names the label.
  for (const [label, count] of [...spellings].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))) {
    const key = labelKey(label);
    const entry = labels.get(key) ?? { key, label: label.trim(), count: 0, position: NO_CLASS };
    entry.count += count;
    labels.set(key, entry);
  }
  return [...labels.values()];
}

/** The field's scheme, from its labels after lumping and from its corrections. */
export function findLabelling(
  wells: readonly Well[],
  intervals: readonly LabelInterval[],
  settings: FieldSettings,
): Labelling {
  const labels = listLabels(wells, intervals, settings);
  const names = labels.flatMap(({ label }) => lumped(label, settings) ?? []);
  const different = new Set(names.map(labelKey)).size;
  const column = settings.labelColumn;
  if (different > MAX_CLASSES) {
    const isMeasured = names.every(isNumeric);
    const advice = isMeasured
      ? 'It looks like a measurement; choose a column of classes'
      : 'Lump them into fewer';
    const problem = `${column} holds ${different > MAX_LISTED ? `over ${MAX_LISTED}` : different} different labels, and the limit is ${MAX_CLASSES} classes. ${advice}.`;
    return { scheme: null, labels: isMeasured || different > MAX_LISTED ? [] : labels, problem };
  }
  const painted = Object.values(settings.corrections).flatMap((list) =>
    list.flatMap(({ label }) => label ?? []),
  );
  const problem = column !== null && names.length === 0 ? `No well has a label in ${column}.` : null;
  if (names.length + painted.length === 0) return { scheme: null, labels, problem };
  const base = settings.scheme ? extendScheme(settings.scheme, names) : schemeFromLabels(names);
  const scheme = extendScheme(base, painted);
  for (const entry of labels) {
    const name = lumped(entry.label, settings);
    entry.position = name === null ? NO_CLASS : findClass(scheme, name);
  }
  return { scheme, labels, problem };
}
