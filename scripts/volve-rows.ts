import type { JobContext } from '../src/base/pool.ts';
import { loadField } from '../src/cli/load-field.ts';
import { thinLabels } from '../src/workflows/facies/feature-grid.ts';
import { keepLabels, type LabelledField, labelledField } from '../src/workflows/labelled-wells.ts';
import { referenceFile } from './reference-data.ts';

/** The lithology-while-drilling paper's six logs and four drilling parameters. */
export const VOLVE_CURVES = ['GR', 'DTC', 'RDEP', 'RSHA', 'NPHI', 'RHOB', 'ROP', 'HKLD', 'TORQUE', 'WOB'];

/** The Volve wells, labelled only on every fifth of the rows that have a label and all ten curves. */
export async function volveRows(context: JobContext): Promise<LabelledField> {
  const { wells, scheme } = labelledField(
    await loadField([referenceFile('volve/wells')], { label: 'LITHOLOGY' }, context),
  );
  const complete = keepLabels(
    wells,
    (well) => (row) => VOLVE_CURVES.every((key) => Number.isFinite(wells[well].logs[key]?.[row])),
  );
  return thinLabels({ wells: complete, scheme }, 5);
}
