// Extra training rows for rare rocks, from the simulator.
import type { JobContext } from '../../base/pool.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import { FORCE_SCHEME, translateLabels } from '../../wells/schemes.ts';
import { canSimulate } from '../../wells/simulate/simulate-field.ts';
import { type LabelledField, labelledField, type LabelledWell, rowsByClass } from '../labelled-wells.ts';
import { simulatedField } from '../simulated-field.ts';

/** A class with less than this share of the labelled rows is rare. */
const RARE_SHARE = 0.03;
/** Simulated rows per class, as a share of the real labelled rows. */
const ADDED_SHARE = 0.01;

/** The rare classes that the simulator has a rock for. */
export function simulableRareClasses({ wells, scheme }: LabelledField): string[] {
  const rows = rowsByClass(wells, scheme.classes.length);
  const most = RARE_SHARE * rows.reduce((sum, count) => sum + count);
  return scheme.classes
    .filter(({ name }, label) => rows[label] > 0 && rows[label] < most && canSimulate(name))
    .map(({ name }) => name);
}

/**
 * Simulated wells that are rich in the field's rare rocks, labelled in its scheme. The common rocks get as many
 * rows, or a model would learn that whatever looks simulated is rare.
 */
export async function simulatedWellsFor(
  field: LabelledField,
  seed: number,
  { pool }: JobContext,
): Promise<LabelledWell[]> {
  const favoured = simulableRareClasses(field);
  if (favoured.length === 0) return [];
  const simulated = await simulatedField(
    { wells: 4, metres: 600, missingRuns: false, favoured, seed },
    { pool, report: () => {} },
  );
  const wells = labelledField(simulated).wells.map((well) => ({
    ...well,
    tvd: null,
    location: null,
    zones: {},
    labels: translateLabels(well.labels, simulated.scheme ?? FORCE_SCHEME, field.scheme),
  }));
  const classes = field.scheme.classes.length;
  const real = rowsByClass(field.wells, classes);
  const wanted = ADDED_SHARE * real.reduce((sum, count) => sum + count);
  const shares = rowsByClass(wells, classes).map((rows, label) => (real[label] > 0 ? wanted / rows : 0));
  const due = shares.map(() => 0);
  for (const { labels } of wells) {
    labels.forEach((label, row) => {
      if (label === NO_CLASS) return;
      due[label] += shares[label];
      if (due[label] >= 1) due[label] %= 1;
      else labels[row] = NO_CLASS;
    });
  }
  return wells;
}
