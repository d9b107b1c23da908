import { sort } from 'd3';
import { useMemo } from 'react';
import type { ClassColumn } from '../../../plots/tracks/log-plot.ts';
import { rowsWithin } from '../../../wells/corrections.ts';
import type { PreparedWell } from '../../../wells/field.ts';
import { type Correction, entryOf } from '../../../wells/field-settings.ts';
import { type LithologyClass, NO_CLASS, type Scheme } from '../../../wells/scheme.ts';
import { extendScheme, findClass, MAX_CLASSES, mapClasses, withClassesOf } from '../../../wells/schemes.ts';
import { useProject } from '../../stores/project.ts';

export interface WellCorrections {
  corrections: Correction[];
  /** The classes of the field and of the model, in the model's order. */
  palette: LithologyClass[];
  /** The palette's name for a class of any scheme. */
  nameOf: (rock: LithologyClass) => string;
  column: ClassColumn;
}

const NONE: Correction[] = [];
const UNLABELLED: LithologyClass = {
  code: -1,
  name: 'Label removed',
  colour: '#e6e8eb',
  pattern: 'diagonals',
};
const schemeOf = (classes: LithologyClass[]): Scheme => ({ classes, penalty: null });

/** Read from the settings, so that a stroke shows at once, before the field has been prepared again. */
export function useCorrections(
  { id, depth }: PreparedWell,
  labelled: Scheme | null,
  called: Scheme | null,
): WellCorrections {
  const corrections = useProject(({ settings }) => entryOf(settings.corrections, id) ?? NONE);
  return useMemo(() => {
    const known = labelled && called ? withClassesOf(labelled, called) : (labelled ?? called ?? schemeOf([]));
    const names = corrections.flatMap(({ label }) => label ?? []);
    const scheme = extendScheme(known, names);
    const { classes } = scheme;
    // Painting can add to the field's classes and reorder them, and the brushes must not move meanwhile.
    const ranks = called ? mapClasses(scheme, called) : [];
    const palette = sort(classes, (rock) => {
      const rank = ranks[classes.indexOf(rock)];
      return rank >= 0 ? rank : MAX_CLASSES;
    });
    const values = new Int16Array(depth.length).fill(NO_CLASS);
    for (const correction of corrections) {
      const position = correction.label === null ? classes.length : findClass(scheme, correction.label);
      values.fill(position, ...rowsWithin(depth, correction));
    }
    return {
      corrections,
      palette,
      nameOf: (rock) => classes[mapClasses(schemeOf([rock]), scheme)[0]]?.name ?? rock.name,
      column: { id: 'corrections', title: 'Corrected', scheme: schemeOf([...classes, UNLABELLED]), values },
    };
  }, [corrections, depth, labelled, called]);
}
