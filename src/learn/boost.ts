import type { JobContext, Pool } from '../base/pool.ts';
import { sharedArray } from '../base/shared-array.ts';
import type { BinnedMatrix } from './binning.ts';
import { BLOCK_ROWS, type BoostState, growRoundTask, normaliseTask } from './boost-round.ts';
import type { Ensemble, Tree } from './ensemble.ts';
import type { TreeSettings } from './grow-tree.ts';

export interface BoostSettings extends TreeSettings {
  rounds: number;
  /** Stop after this many rounds without a better held-out loss. */
  patience: number;
  /** Rows sampled per tree for the class with the most left to learn; other classes get fewer. */
  sampleRows: number;
  columnShare: number;
}

export interface BoostInput {
  binned: BinnedMatrix;
  classes: number;
  /** A `sharedArray`. */
  labels: Int16Array;
  weights: Float32Array;
  /** 1 for rows that are only scored, to stop early. They should be whole wells. */
  heldOut?: Uint8Array;
  /** Probabilities to start from, [class][row], where trees are being added to another model. */
  startFrom?: Float32Array;
  seed: number;
}

/** `Progress.detail` while boosting: weighted mean log loss after a round. */
export interface LossPoint {
  kind: 'loss';
  round: number;
  training: number;
  heldOut: number | null;
}

export interface Boosted {
  ensemble: Ensemble;
  rounds: number;
  /** [class][row] after the last round that was run, for every row. */
  probabilities: Float32Array;
}

/** A class that no training row has starts, and stays, at about this probability. */
const ABSENT_CLASS_SHARE = 1e-9;

function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Returns the summed training and held-out losses. */
async function normalise(
  state: BoostState,
  owed: number[],
  losses: Float64Array,
  pool: Pool,
): Promise<number[]> {
  const blocks = losses.length / 2;
  const lanes = Math.min(pool.size, blocks);
  const edge = (lane: number): number => Math.floor((lane * blocks) / lanes);
  await Promise.all(
    Array.from({ length: lanes }, (_, lane) =>
      pool.run(
        normaliseTask,
        { state, owed, losses, firstBlock: edge(lane), endBlock: edge(lane + 1) },
        lane,
      ),
    ),
  );
  return [0, 1].map((part) => sumOf(losses.filter((_, at) => at % 2 === part)));
}

/** Multiclass gradient boosting with a softmax loss: each round grows one tree per class. */
export async function boost(
  input: BoostInput,
  settings: BoostSettings,
  { pool, report }: JobContext,
): Promise<Boosted> {
  const { binned, classes, labels, heldOut, startFrom, seed } = input;
  const { rows } = binned;
  const state: BoostState = {
    binned,
    classes,
    labels,
    weights: sharedArray(Float32Array, rows),
    heldOutWeights: sharedArray(Float32Array, rows),
    probabilities: sharedArray(Float32Array, classes * rows),
    cursor: sharedArray(Int32Array, 1),
  };
  const classWeights = new Float64Array(classes);
  for (let row = 0; row < rows; row++) {
    if (heldOut?.[row]) continue;
    state.weights[row] = input.weights[row];
    classWeights[labels[row]] += input.weights[row];
  }
  // A held-out class that training never saw would swamp the loss with something no round can change.
  for (let row = 0; row < rows; row++) {
    if (heldOut?.[row] && classWeights[labels[row]] > 0) state.heldOutWeights[row] = input.weights[row];
  }
  const trainingWeight = sumOf(classWeights);
  const heldOutWeight = sumOf(state.heldOutWeights);
  const shares = Array.from(classWeights, (weight) => weight / trainingWeight || ABSENT_CLASS_SHARE);
  if (startFrom) state.probabilities.set(startFrom);
  else shares.forEach((share, output) => state.probabilities.fill(share, output * rows, (output + 1) * rows));

  const learnable = [...shares.keys()].filter((output) => startFrom || classWeights[output] > 0);
  const masses = shares.map((share) => 2 * trainingWeight * share * (1 - share));
  const losses = sharedArray(Float64Array, 2 * Math.ceil(rows / BLOCK_ROWS));
  const byRound: Tree[][] = [];
  let best = { rounds: 0, loss: Infinity };
  for (let round = 1; round <= settings.rounds && round - best.rounds <= settings.patience; round++) {
    const heaviest = Math.max(...masses);
    // Heaviest first, so that no thread is left with a long tree at the end of the round.
    const orders = learnable
      .toSorted((one, other) => masses[other] - masses[one])
      .map((output) => ({ output, quantum: Math.sqrt(masses[output] * heaviest) / settings.sampleRows }));
    state.cursor[0] = 0;
    const lanes = Array.from({ length: Math.min(pool.size, orders.length) }, (_, lane) =>
      pool.run(growRoundTask, { state, orders, settings, keys: [seed, round] }, lane),
    );
    const results = (await Promise.all(lanes))
      .flat()
      .sort((one, other) => one.tree.output - other.tree.output);
    const owed = shares.map(() => 1);
    for (const result of results) {
      masses[result.tree.output] = result.mass;
      owed[result.tree.output] = result.owed;
    }
    byRound.push(results.map(({ tree }) => tree));

    const [trainingLoss, heldOutLoss] = await normalise(state, owed, losses, pool);
    if (heldOutWeight === 0 || heldOutLoss < best.loss) best = { rounds: round, loss: heldOutLoss };
    const detail: LossPoint = {
      kind: 'loss',
      round,
      training: trainingLoss / trainingWeight,
      heldOut: heldOutWeight > 0 ? heldOutLoss / heldOutWeight : null,
    };
    report({ stage: 'Growing trees', done: round / settings.rounds, detail });
  }

  const base = shares.map((share) => (startFrom ? 0 : Math.log(share)));
  const trees = byRound.slice(0, best.rounds).flat();
  return {
    ensemble: { kind: 'trees', link: 'softmax', base, trees },
    rounds: best.rounds,
    probabilities: state.probabilities,
  };
}
