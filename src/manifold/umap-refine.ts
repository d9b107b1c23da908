import type { Random } from '../base/random.ts';
import { type Graph, type Neighbours, solveRate, symmetricGraph } from './neighbours.ts';
import type { Points } from './points.ts';

export const UMAP_NEIGHBOURS = 15;

const EPOCHS = 200;
const REPULSIONS = 5;
const LONGEST_STEP = 4;
/** Similarity in the plane is 1 / (1 + A d^2B): UMAP's curve for a minimum distance of 0.1 and a spread of 1. */
const A = 1.577;
const B = 0.895;

/** UMAP's fuzzy graph: each row's nearest neighbour has strength 1, and its strengths sum to log2 of their count. */
export function fuzzyGraph(neighbours: Neighbours): Graph {
  const { count, distances } = neighbours;
  const strengths = new Float32Array(distances.length);
  for (let start = 0; start < distances.length; start += count) {
    const fill = (rate: number): number => {
      let sum = 0;
      for (let link = start + 1; link < start + count; link++)
        sum += strengths[link] = Math.exp((distances[start + 1] - distances[link]) * rate);
      return sum;
    };
    solveRate(fill, Math.log2(count), 2 / (distances[start + count - 1] - distances[start + 1] || 1));
  }
  return symmetricGraph(neighbours, strengths, (outward, inward) => outward + inward - outward * inward);
}

// Math.pow would take most of the time, so forces are tabled by the leading bits of the squared distance.
const DROPPED_BITS = 18;
const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

function forceTable(force: (square: number) => number): Float32Array {
  return new Float32Array(2 ** (31 - DROPPED_BITS)).map((_, entry) => {
    asBits[0] = (entry + 0.5) * 2 ** DROPPED_BITS;
    return force(Math.max(1e-12, asFloat[0]));
  });
}

const PULL = forceTable((square) => (-2 * A * B * square ** (B - 1)) / (1 + A * square ** B));
const PUSH = forceTable((square) => (2 * B) / ((0.001 + square) * (1 + A * square ** B)));

/** Moves `positions` by UMAP's stochastic gradient descent over every link of the graph. */
export function refineUmap(
  graph: Graph,
  positions: Points,
  random: Random,
  onEpoch: (done: number) => void,
): void {
  // A link acts each time that its weight has added up to one.
  const credit = graph.weights.map(() => random());
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    runEpoch(graph, credit, positions, 1 - epoch / EPOCHS, Math.floor(random() * 2 ** 32) | 1);
    onEpoch((epoch + 1) / EPOCHS);
  }
}

function clip(step: number): number {
  return step > LONGEST_STEP ? LONGEST_STEP : step < -LONGEST_STEP ? -LONGEST_STEP : step;
}

function runEpoch(
  { starts, targets, weights }: Graph,
  credit: Float32Array,
  { rows, values }: Points,
  rate: number,
  seed: number,
): void {
  let state = seed;
  for (let row = 0; row < rows; row++) {
    let x = values[2 * row];
    let y = values[2 * row + 1];
    let pushes = 0;
    for (let link = starts[row]; link < starts[row + 1]; link++) {
      credit[link] += weights[link];
      if (credit[link] < 1) continue;
      credit[link] -= 1;
      pushes += REPULSIONS;
      const other = 2 * targets[link];
      const gapX = x - values[other];
      const gapY = y - values[other + 1];
      asFloat[0] = gapX * gapX + gapY * gapY;
      const pull = PULL[asBits[0] >>> DROPPED_BITS] * rate;
      x += pull * gapX;
      y += pull * gapY;
      values[other] -= pull * gapX;
      values[other + 1] -= pull * gapY;
    }
    // Pushes are summed from one position, so that the processor can overlap them.
    let pushX = 0;
    let pushY = 0;
    for (; pushes > 0; pushes--) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      const other = 2 * (((state >>> 8) * rows * 2 ** -24) | 0);
      const gapX = x - values[other];
      const gapY = y - values[other + 1];
      asFloat[0] = gapX * gapX + gapY * gapY;
      const push = other === 2 * row ? 0 : PUSH[asBits[0] >>> DROPPED_BITS];
      pushX += clip(push * gapX);
      pushY += clip(push * gapY);
    }
    values[2 * row] = x + pushX * rate;
    values[2 * row + 1] = y + pushY * rate;
  }
}
