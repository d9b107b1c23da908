import * as v from 'valibot';
import type { Svm } from './svm-predict.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const numbers = v.array(v.number());

export const storedSvmSchema = v.object({
  kind: v.literal('svm'),
  classes: count,
  learned: v.array(count),
  gamma: v.pipe(v.number(), v.minValue(0)),
  inputs: v.array(
    v.object({
      column: count,
      mean: v.number(),
      deviation: v.pipe(v.number(), v.gtValue(0)),
      category: v.nullable(v.number()),
    }),
  ),
  sentinels: numbers,
  vectors: numbers,
  pairs: v.array(
    v.object({
      one: count,
      other: count,
      members: v.array(count),
      coefficients: numbers,
      offset: v.number(),
      slope: v.number(),
      intercept: v.number(),
    }),
  ),
});

type StoredSvm = v.InferOutput<typeof storedSvmSchema>;

/** Nine digits give a float32 back exactly, in half the text of its float64. */
export function storeFloats(values: Float32Array): number[] {
  return Array.from(values, (value) => Number(value.toPrecision(9)));
}

export function storeSvm(svm: Svm): StoredSvm {
  const pairs = svm.pairs.map((pair) => ({
    ...pair,
    members: [...pair.members],
    coefficients: storeFloats(pair.coefficients),
  }));
  return { ...svm, vectors: storeFloats(svm.vectors), pairs };
}

/** Throws where the machines do not take `columns` columns to `classes` probabilities. */
export function restoreSvm(stored: StoredSvm, columns: number, classes: number): Svm {
  const { learned, inputs } = stored;
  const vectorCount = stored.vectors.length / inputs.length || 0;
  const isSound =
    stored.classes === classes &&
    Number.isInteger(vectorCount) &&
    learned.every((label) => label < classes) &&
    inputs.every(({ column }) => column < columns) &&
    stored.pairs.length === (learned.length * (learned.length - 1)) / 2 &&
    stored.pairs.every(
      ({ one, other, members, coefficients }) =>
        one < other &&
        other < learned.length &&
        members.length === coefficients.length &&
        members.every((member) => member < vectorCount),
    );
  if (!isSound) throw new Error('its support vectors are malformed');
  const pairs = stored.pairs.map((pair) => ({
    ...pair,
    members: Int32Array.from(pair.members),
    coefficients: Float32Array.from(pair.coefficients),
  }));
  return { ...stored, vectors: Float32Array.from(stored.vectors), pairs };
}
