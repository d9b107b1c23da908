import { type JobContext, mapTask, type Task } from '../base/pool.ts';
import { seededRandom, shuffle } from '../base/random.ts';
import { Refusal } from '../base/refusal.ts';
import { sharedArray } from '../base/shared-array.ts';
import { moments } from '../base/statistics.ts';
import type { TrainingData } from './learners.ts';
import { columnOf } from './matrix.ts';
import { kernelRow, placeRows, type Svm, type SvmInput, type SvmPair } from './svm-predict.ts';
import { type BinaryProblem, fitSigmoid, solveBinary } from './svm-solver.ts';

export interface SvmSettings {
  /** The cost of a row on the wrong side of its margin. */
  cost: number;
  /** 0 for one over the number of inputs. */
  gamma: number;
  /** The cap on training rows. Memory grows with its square, and prediction time with it. */
  sampleRows: number;
}

/** Folds whose decision values the probabilities are fitted to, as in LIBSVM. */
const SIGMOID_FOLDS = 5;

/**
 * At most `cap` of the rows, by class. Classes share it by the square root of their size, so that a rare one
 * keeps enough rows to be learned. Weights are scaled to give each class its share of the whole again.
 */
export function stratify(
  data: TrainingData,
  rows: Int32Array,
  cap: number,
): { rows: number[]; weights: number[] }[] {
  const { labels, weights } = data;
  const byClass = Array.from({ length: data.classes }, (_, label) =>
    Array.from(rows.filter((row) => labels[row] === label)),
  );
  const weightOf = (some: Iterable<number>): number => [...some].reduce((sum, row) => sum + weights[row], 0);
  const meanWeight = weightOf(rows) / Math.min(cap, rows.length);
  const quotas: number[] = [];
  let room = cap;
  let claims = byClass.reduce((sum, { length }) => sum + Math.sqrt(length), 0);
  for (const label of [...byClass.keys()].sort((one, other) => byClass[one].length - byClass[other].length)) {
    const { length } = byClass[label];
    quotas[label] =
      rows.length <= cap
        ? length
        : Math.min(length, Math.max(1, Math.round((room * Math.sqrt(length)) / claims)));
    room -= quotas[label];
    claims -= Math.sqrt(length);
  }
  return byClass.map((all, label) => {
    const kept = shuffle(all, seededRandom(data.seed, label)).slice(0, quotas[label]);
    const scale = weightOf(all) / weightOf(kept) / meanWeight || 0;
    return { rows: kept, weights: kept.map((row) => weights[row] * scale) };
  });
}

function fitInputs({ matrix, categorical, sentinels }: TrainingData, rows: number[]): SvmInput[] {
  return Array.from({ length: matrix.columns }, (_, column): SvmInput[] => {
    const all = columnOf(matrix, column);
    const values = rows
      .map((row) => all[row])
      .filter((value) => Number.isFinite(value) && !sentinels.includes(value));
    const { mean, deviation } = moments(values);
    if (!(deviation > 0)) return [];
    if (!categorical.includes(column)) return [{ column, mean, deviation, category: null }];
    return [...new Set(values)].map((category) => ({ column, mean: 0, deviation: 1, category }));
  }).flat();
}

interface KernelInput {
  points: Float32Array;
  size: number;
  gamma: number;
  kernel: Float32Array;
  /** This task fills every `lanes`th row from `lane`, and the columns that mirror them. */
  lane: number;
  lanes: number;
}

export const svmKernelTask: Task<KernelInput, void> = {
  name: 'svmKernel',
  run({ points, size, gamma, kernel, lane, lanes }) {
    const width = points.length / size;
    for (let row = lane; row < size; row += lanes) {
      const lower = kernel.subarray(row * size, row * size + row + 1);
      kernelRow(points.subarray(row * width, (row + 1) * width), points, gamma, lower);
      for (let column = 0; column < row; column++) kernel[column * size + row] = lower[column];
    }
  },
};

/** Members must come in a random order within each class, since they are dealt to folds in turn. */
export const svmPairTask: Task<BinaryProblem, Omit<SvmPair, 'one' | 'other'>> = {
  name: 'svmPair',
  run(problem) {
    const { kernel, size, members, signs, bounds } = problem;
    const decisions = new Float64Array(members.length);
    for (let fold = 0; fold < SIGMOID_FOLDS; fold++) {
      const isKept = (_: number, at: number): boolean => at % SIGMOID_FOLDS !== fold;
      const kept = members.filter(isKept);
      const part = {
        kernel,
        size,
        members: kept,
        signs: signs.filter(isKept),
        bounds: bounds.filter(isKept),
      };
      const { coefficients, offset } = solveBinary(part);
      for (let at = fold; at < members.length; at += SIGMOID_FOLDS) {
        const row = members[at] * size;
        decisions[at] = kept.reduce(
          (sum, member, place) => sum + coefficients[place] * kernel[row + member],
          offset,
        );
      }
    }
    const { coefficients, offset } = solveBinary(problem);
    return {
      members: members.filter((_, at) => coefficients[at] !== 0),
      coefficients: Float32Array.from(coefficients.filter((coefficient) => coefficient !== 0)),
      offset,
      ...fitSigmoid(decisions, signs, bounds),
    };
  },
};

/** Fits on a stratified sample of `rows`. */
export async function fitSvm(
  data: TrainingData,
  rows: Int32Array,
  settings: SvmSettings,
  { pool, report }: JobContext,
): Promise<Svm> {
  const strata = stratify(data, rows, settings.sampleRows);
  const learned = [...strata.keys()].filter((label) => strata[label].rows.length > 0);
  const sample = strata.flatMap((stratum) => stratum.rows);
  const weights = strata.flatMap((stratum) => stratum.weights);
  const size = sample.length;
  const space = { inputs: fitInputs(data, sample), sentinels: data.sentinels };
  const width = space.inputs.length;
  if (width === 0 && learned.length > 1)
    throw new Refusal('No input varies between rows, so there is nothing to learn from.');
  const gamma = settings.gamma || 1 / Math.max(1, width);
  const points = placeRows(space, data.matrix, sample);

  const stage = `Fitting support vectors to ${size.toLocaleString('en')} of ${rows.length.toLocaleString('en')} rows`;
  report({ stage, done: 0 });
  const kernel = sharedArray(Float32Array, size * size);
  const lanes = Array.from({ length: pool.size }, (_, lane) => ({
    points,
    size,
    gamma,
    kernel,
    lane,
    lanes: pool.size,
  }));
  await mapTask(pool, svmKernelTask, lanes);

  const couples = learned.flatMap((_, one) =>
    [...learned.keys()].slice(one + 1).map((other) => ({ one, other })),
  );
  const labelAt = (at: number): number => data.labels[sample[at]];
  const problems = couples.map(({ one, other }) => {
    const members = Int32Array.from(sample.keys()).filter(
      (at) => labelAt(at) === learned[one] || labelAt(at) === learned[other],
    );
    const signs = Float64Array.from(members, (at) => (labelAt(at) === learned[one] ? 1 : -1));
    return {
      kernel,
      size,
      members,
      signs,
      bounds: Float64Array.from(members, (at) => settings.cost * weights[at]),
    };
  });
  const machines = await mapTask(pool, svmPairTask, problems, (finished) =>
    report({ stage, done: finished / problems.length }),
  );

  const supporting = [...new Set(machines.flatMap(({ members }) => [...members]))];
  const places = new Map(supporting.map((at, place) => [at, place]));
  const vectors = placeRows(
    space,
    data.matrix,
    supporting.map((at) => sample[at]),
  );
  const pairs = machines.map((machine, pair) => ({
    ...machine,
    ...couples[pair],
    members: machine.members.map((at) => places.get(at) ?? 0),
  }));
  return { kind: 'svm', classes: data.classes, learned, gamma, ...space, vectors, pairs };
}
