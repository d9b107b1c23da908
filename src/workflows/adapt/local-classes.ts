import { Refusal } from '../../base/refusal.ts';
import { NO_CLASS, type Scheme } from '../../wells/scheme.ts';
import { extendScheme, findClass, MAX_CLASSES, mapClasses } from '../../wells/schemes.ts';
import { type LabelledField, rowsByClass } from '../labelled-wells.ts';

/**
 * The local wells with their labels in the model's scheme, which gains a class for each local one that it lacks.
 * Two local classes never merge: where both answer to one of the model's, the one of the same name takes it.
 */
export function inModelClasses(local: LabelledField, modelScheme: Scheme): LabelledField {
  const rows = rowsByClass(local.wells, local.scheme.classes.length);
  const used = [...rows.keys()].filter((label) => rows[label] > 0);
  const nameOf = (label: number): string => local.scheme.classes[label].name;
  const mapped = mapClasses(local.scheme, modelScheme);
  const keepsMatch = (label: number): boolean =>
    mapped[label] !== NO_CLASS &&
    (findClass(modelScheme, nameOf(label)) === mapped[label] ||
      used.every((other) => other === label || mapped[other] !== mapped[label]));
  const added = used.filter((label) => !keepsMatch(label));
  const extended = extendScheme(modelScheme, added.map(nameOf));
  if (extended.classes.length > MAX_CLASSES) {
    throw new Refusal(
      `With the local labels the model would have over ${MAX_CLASSES} classes. Lump some of them.`,
    );
  }
  for (const label of added) mapped[label] = findClass(extended, nameOf(label));
  // A new class keeps the look that it has in the field, and its code unless the model has taken that.
  const classes = [...extended.classes];
  for (const label of added.filter((one) => mapped[one] >= modelScheme.classes.length)) {
    const own = local.scheme.classes[label];
    const isTaken = classes.some(({ code }) => code === own.code);
    classes[mapped[label]] = isTaken ? { ...own, code: classes[mapped[label]].code } : own;
  }
  return {
    scheme: { ...extended, classes },
    wells: local.wells.map((well) => ({
      ...well,
      labels: Int16Array.from(well.labels, (label) => (label === NO_CLASS ? NO_CLASS : mapped[label])),
    })),
  };
}
