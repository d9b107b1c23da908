import { rowsWithin } from '../../wells/corrections.ts';
import type { PreparedWell } from '../../wells/field.ts';
import type { Correction } from '../../wells/field-settings.ts';
import type { Prediction } from '../../wells/prediction.ts';
import type { Scheme } from '../../wells/scheme.ts';
import { extendScheme, findClass, mapClasses, withClassesOf } from '../../wells/schemes.ts';
import type { WellLithology } from './lithology-tables.ts';

/** Lays a user's corrections over a model's calls. */
export interface Corrector {
  /** The model's classes in their own places, then those that only the corrections use. */
  scheme: Scheme;
  correct: (well: PreparedWell, prediction: Prediction, corrections: readonly Correction[]) => WellLithology;
}

/** Corrections name their rock as the field's labels do, or else as the model does. */
export function corrector(called: Scheme, labelled: Scheme | null, all: readonly Correction[]): Corrector {
  const names = [...new Set(all.flatMap(({ label }) => label ?? []))];
  const palette = extendScheme(labelled ? withClassesOf(labelled, called) : called, names);
  const used = { classes: names.map((name) => palette.classes[findClass(palette, name)]), penalty: null };
  const scheme = withClassesOf(called, used);
  const positions = mapClasses(used, scheme);
  return {
    scheme,
    correct(well, { calls, confidence }, corrections) {
      if (corrections.length === 0) return { well, classes: calls, confidence };
      const corrected = { well, classes: calls.slice(), confidence: confidence.slice() };
      for (const { label, ...interval } of corrections) {
        // Taking a label away says nothing against the call.
        if (label === null) continue;
        const rows = rowsWithin(well.depth, interval);
        corrected.classes.fill(positions[names.indexOf(label)], ...rows);
        corrected.confidence.fill(NaN, ...rows);
      }
      return corrected;
    },
  };
}
