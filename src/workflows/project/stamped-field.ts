import { contentStamp } from '../../base/content-stamp.ts';
import type { JobContext } from '../../base/pool.ts';
import { type FieldInput, type PreparedField, prepareField } from '../prepare-field.ts';

export interface WellStamps {
  /** Of all that a prediction depends on. */
  inputs: string;
  labels: string;
}

export interface StampedField {
  field: PreparedField;
  /** Equal for two fields only if their wells and classes are; a class's colour and pattern do not count. */
  stamp: string;
  /** By well id. */
  wellStamps: Map<string, WellStamps>;
}

/** The field, with stamps by which the page knows what a change has left as it was. */
export async function prepareStampedField(input: FieldInput, context: JobContext): Promise<StampedField> {
  const field = await prepareField(input, context);
  const wellStamps = new Map(
    field.wells.map(({ labels, importedLabels, ...inputs }) => [
      inputs.id,
      { inputs: contentStamp(inputs), labels: contentStamp([labels, importedLabels]) },
    ]),
  );
  const classes = field.scheme?.classes.map(({ code, name }) => [code, name]);
  return { field, wellStamps, stamp: contentStamp([wellStamps, classes, field.scheme?.penalty]) };
}
