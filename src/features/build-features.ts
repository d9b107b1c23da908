import type { PreparedWell } from '../wells/field.ts';
import { CONTEXT_KINDS } from './context-features.ts';
import { ENVELOPE_KINDS } from './envelope-features.ts';
import type { FeatureKind } from './feature-kind.ts';
import type { FeatureSet, FeatureSpec } from './feature-set.ts';
import { LIVE_KINDS } from './live-features.ts';
import { MANIFOLD_KINDS } from './manifold-features.ts';
import { MINERAL_KINDS } from './mineral-features.ts';
import { OFFSET_KINDS } from './offset-features.ts';
import { PAPER_KINDS } from './paper-features.ts';
import { SCALE_KINDS } from './scale-features.ts';
import { type RowChoice, WellFrame } from './well-frame.ts';

export const FEATURE_KINDS = new Map<string, FeatureKind>(
  Object.entries({
    ...PAPER_KINDS,
    ...SCALE_KINDS,
    ...ENVELOPE_KINDS,
    ...CONTEXT_KINDS,
    ...OFFSET_KINDS,
    ...LIVE_KINDS,
    ...MINERAL_KINDS,
    ...MANIFOLD_KINDS,
  }),
);

function kindOf({ kind }: FeatureSpec): FeatureKind {
  const known = FEATURE_KINDS.get(kind);
  if (!known) throw new Error(`Unknown kind of feature: ${kind}`);
  return known;
}

/** The curves and `SOURCES` that a feature is made from. Empty for the counts of missing values. */
export function sourcesOf(spec: FeatureSpec): string[] {
  return kindOf(spec).sources(spec);
}

/** Every row of a well, with nothing hidden. */
export function allRows(well: PreparedWell): RowChoice {
  const rows = new Int32Array(well.depth.length);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return { rows, hidden: [] };
}

/** Computes each feature into the column that `columnFor` gives it, and skips those that it gives none. */
export function fillFeatures(
  well: PreparedWell,
  set: FeatureSet,
  choice: RowChoice,
  columnFor: (feature: number) => Float32Array | null,
): void {
  const frame = new WellFrame(well, set, choice);
  set.specs.forEach((spec, feature) => {
    const column = columnFor(feature);
    if (!column) return;
    const kind = kindOf(spec);
    kind.fill(column.fill(NaN), frame, spec);
    if (!kind.makesDo) frame.blankHidden(column, kind.sources(spec), kind.outlivesLag);
  });
}
