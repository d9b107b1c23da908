import { BarnesHut } from './barnes-hut.ts';
import { type Graph, type Neighbours, solveRate, symmetricGraph } from './neighbours.ts';
import type { Points } from './points.ts';

const PERPLEXITY = 30;
/** Each row and those that it may attract. */
export const TSNE_NEIGHBOURS = 2 * PERPLEXITY + 1;

const EXAGGERATION = 12;
const EXAGGERATED_STEPS = 80;
const STEPS = 320;

/** Joint probabilities that sum to one, from a Gaussian about each row as wide as the perplexity asks. */
export function affinityGraph(neighbours: Neighbours): Graph {
  const { count, distances } = neighbours;
  const targetEntropy = Math.log(Math.min(PERPLEXITY, (count - 1) / 2));
  const shares = new Float32Array(distances.length);
  for (let start = 0; start < distances.length; start += count) {
    const nearest = distances[start + 1] ** 2;
    const fill = (rate: number): number => {
      let sum = 0;
      let energy = 0;
      for (let link = start + 1; link < start + count; link++) {
        const exponent = (distances[link] ** 2 - nearest) * rate;
        sum += shares[link] = Math.exp(-exponent);
        energy += exponent * shares[link];
      }
      for (let link = start + 1; link < start + count; link++) shares[link] /= sum;
      return Math.log(sum) + energy / sum;
    };
    solveRate(fill, targetEntropy, 4 / (distances[start + count - 1] ** 2 - nearest || 1));
  }
  const rows = distances.length / count;
  return symmetricGraph(neighbours, shares, (outward, inward) => (outward + inward) / (2 * rows));
}

/** Moves `positions` by gradient descent with momentum and a gain per coordinate. */
export function optimiseTsne(graph: Graph, positions: Points, onStep: (done: number) => void): void {
  const { rows, values } = positions;
  const tree = new BarnesHut(positions);
  const pulls = new Float64Array(values.length);
  const velocity = new Float64Array(values.length);
  const gains = new Float64Array(values.length).fill(1);
  for (let step = 0; step < STEPS; step++) {
    const exaggeration = step < EXAGGERATED_STEPS ? EXAGGERATION : 1;
    // The largest stable rate (Belkina and others, 2019), which is what lets so few steps do.
    const rate = rows / exaggeration;
    const total = tree.repel();
    attract(graph, values, pulls);
    for (let at = 0; at < values.length; at++) {
      const gradient = exaggeration * pulls[at] - tree.forces[at] / total;
      gains[at] = gradient * velocity[at] < 0 ? gains[at] + 0.2 : Math.max(0.01, 0.8 * gains[at]);
      velocity[at] = Math.max(-5, Math.min(5, 0.8 * velocity[at] - rate * gains[at] * gradient));
      values[at] += velocity[at];
    }
    onStep((step + 1) / STEPS);
  }
}

function attract({ starts, targets, weights }: Graph, positions: Float32Array, pulls: Float64Array): void {
  for (let row = 0; row < starts.length - 1; row++) {
    const x = positions[2 * row];
    const y = positions[2 * row + 1];
    let pullX = 0;
    let pullY = 0;
    for (let link = starts[row], end = starts[row + 1]; link < end; link++) {
      const gapX = x - positions[2 * targets[link]];
      const gapY = y - positions[2 * targets[link] + 1];
      const pull = weights[link] / (1 + gapX * gapX + gapY * gapY);
      pullX += pull * gapX;
      pullY += pull * gapY;
    }
    pulls[2 * row] = pullX;
    pulls[2 * row + 1] = pullY;
  }
}
