import type { PreparedWell } from '../../wells/field.ts';
import type { Prediction } from '../../wells/prediction.ts';
import type { LithologyClass } from '../../wells/scheme.ts';
import type { Curve } from '../../wells/well.ts';

/** A column of an exported file, in the rows of the well as it was read. */
export interface OutputCurve extends Curve {
  /** Places to round to. Without it, values are written exactly. */
  decimals?: number;
  /** What each value stands for. */
  legend?: readonly LegendEntry[];
}

export type LegendEntry = Pick<LithologyClass, 'code' | 'name' | 'colour'>;

/** A column to export beside the prediction, such as clusters or corrections. */
export interface ExtraColumn {
  mnemonic: string;
  description: string;
  /** One per row of the `PreparedWell`. With `classes`, positions in that list, or `NO_CLASS`. */
  values: ArrayLike<number>;
  classes?: readonly LegendEntry[];
}

/** Enough that a row's probabilities still sum to 1 within 0.00001. */
const PROBABILITY_DECIMALS = 6;

/** `LITH_PRED`, `LITH_CONF` and a `LITH_P_<code>` for each class. */
export function predictionColumns({ scheme, calls, confidence, probabilities }: Prediction): ExtraColumn[] {
  const rows = calls.length;
  return [
    {
      mnemonic: 'LITH_PRED',
      description: 'Model-labelled lithology',
      values: calls,
      classes: scheme.classes,
    },
    { mnemonic: 'LITH_CONF', description: 'Probability of the called lithology', values: confidence },
    ...scheme.classes.map(({ code, name }, position) => ({
      mnemonic: `LITH_P_${code}`,
      description: `Probability of ${name}`,
      values: probabilities.subarray(position * rows, (position + 1) * rows),
    })),
  ];
}

/** Puts a column back in the order that the rows were read. A row that was not prepared is missing. */
export function toSourceRows(
  column: ExtraColumn,
  { sourceRows }: PreparedWell,
  rowsRead: number,
): OutputCurve {
  const { mnemonic, description, classes } = column;
  const values = new Float64Array(rowsRead).fill(NaN);
  for (let row = 0; row < sourceRows.length; row++) {
    const value = column.values[row];
    values[sourceRows[row]] = classes ? (value >= 0 ? classes[value].code : NaN) : value;
  }
  const format = classes ? { legend: classes } : { decimals: PROBABILITY_DECIMALS };
  return { mnemonic, unit: '', description, values, ...format };
}
