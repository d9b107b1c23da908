import type { Field } from '../wells/field.ts';
import { curveKeys } from './choose-curves.ts';
import { labelledField, rowsByClass } from './labelled-wells.ts';
import { missingRate } from './paper-weights.ts';

/** What the labelled wells give a model to learn from. */
export interface LabelBalance {
  /** Commonest first. */
  classes: { name: string; colour: string; rows: number; wells: number }[];
  /** The share of readings that are missing, least first. */
  curves: { name: string; missing: number }[];
  /** Over `keptCurves`. */
  wells: { name: string; missing: number }[];
  /** Those that paper 1 keeps, being at most 90% missing. */
  keptCurves: string[];
}

export function labelBalance({ field }: { field: Field }): LabelBalance {
  const { wells, scheme } = labelledField(field);
  const byWell = wells.map((well) => rowsByClass([well], scheme.classes.length));
  const classes = scheme.classes.map(({ name, colour }, label) => ({
    name,
    colour,
    rows: byWell.reduce((sum, rows) => sum + rows[label], 0),
    wells: byWell.filter((rows) => rows[label] > 0).length,
  }));
  const rows = wells.reduce((sum, { depth }) => sum + depth.length, 0);
  const curves = curveKeys(wells).map((name) => ({
    name,
    missing: wells.reduce((sum, well) => sum + missingRate(well, [name]) * well.depth.length, 0) / rows,
  }));
  const keptCurves = curves.filter(({ missing }) => missing <= 0.9).map(({ name }) => name);
  const leastFirst = (one: { missing: number }, other: { missing: number }): number =>
    one.missing - other.missing;
  return {
    classes: classes.filter((each) => each.rows > 0).sort((one, other) => other.rows - one.rows),
    curves: curves.sort(leastFirst),
    wells: wells
      .map((well) => ({
        name: well.name,
        missing: keptCurves.length > 0 ? missingRate(well, keptCurves) : 1,
      }))
      .sort(leastFirst),
    keptCurves,
  };
}
