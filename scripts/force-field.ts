import type { JobContext } from '../src/base/pool.ts';
import { loadField } from '../src/cli/load-field.ts';
import type { Field } from '../src/wells/field.ts';
import { referenceFile } from './reference-data.ts';

export const FORCE_TABLE = referenceFile('force2020/train.csv.gz');
export const FORCE_LABEL = 'FORCE_2020_LITHOFACIES_LITHOLOGY';

/** FORCE 2020's 98 training wells, prepared. */
export async function loadForce(context: JobContext): Promise<Field> {
  const { wells, scheme } = await loadField([FORCE_TABLE], { label: FORCE_LABEL }, context);
  return { wells, scheme };
}
