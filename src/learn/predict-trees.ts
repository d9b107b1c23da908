import { assignBins } from './bin-edges.ts';
import { type Ensemble, LEAF } from './ensemble.ts';
import { columnOf, type Matrix } from './matrix.ts';
import { fillMasks, firstSlots, type LeafVisitor, routeRows, slotsOfTree } from './row-masks.ts';
import { scratch } from './scratch.ts';

/** Rows per pass: few enough for the masks to stay in cache, enough to spread the cost of each node. */
const CHUNK_ROWS = 4096;

interface Routing {
  /** Per feature, the distinct thresholds that the trees use. */
  edges: Float32Array[];
  first: Int32Array;
  slots: Int32Array[];
}

const routings = new WeakMap<Ensemble, Routing>();
const maskBuffer = scratch(Int32Array);

function routingOf(ensemble: Ensemble): Routing {
  const known = routings.get(ensemble);
  if (known) return known;
  const thresholds: Set<number>[] = [];
  for (const { feature, threshold } of ensemble.trees) {
    for (let node = 0; node < feature.length; node++) {
      if (feature[node] !== LEAF) (thresholds[feature[node]] ??= new Set()).add(threshold[node]);
    }
  }
  const edges = Array.from(thresholds, (used) => Float32Array.from(used ?? []).sort());
  const first = firstSlots(edges);
  const routing = { edges, first, slots: ensemble.trees.map((tree) => slotsOfTree(tree, edges, first)) };
  routings.set(ensemble, routing);
  return routing;
}

/** Whether the trees read each column. Columns that they do not read need not be computed. */
export function usesFeature(ensemble: Ensemble, feature: number): boolean {
  return routingOf(ensemble).edges[feature]?.length > 0;
}

/** The number of zeros below the lowest set bit; 32 for 0. */
function trailingZeros(bits: number): number {
  return 32 - Math.clz32(~bits & (bits - 1));
}

/** Summed leaf values before the link, [output][row]. */
export function rawScores(ensemble: Ensemble, matrix: Matrix): Float32Array {
  const { edges, first, slots } = routingOf(ensemble);
  const { base, trees } = ensemble;
  const scores = new Float32Array(base.length * matrix.rows);
  const bins = new Uint16Array(CHUNK_ROWS);
  // A run of rows at one leaf adds its value where it starts and takes it off where it ends, so a thick bed
  // costs no more than one row. A running sum then gives the scores.
  const stride = Math.min(CHUNK_ROWS, matrix.rows) + 1;
  const changes = new Float64Array(base.length * stride);
  let tree = trees[0];
  const addLeaf: LeafVisitor = (leaf, pairs, start, end) => {
    const { output, width } = tree;
    for (let part = 0; part < width; part++) {
      const value = tree.value[leaf * width + part];
      if (value === 0) continue;
      const offset = (output + part) * stride;
      for (let at = start; at < end; at += 2) {
        const firstRow = offset + (pairs[at] << 5);
        let mask = pairs[at + 1];
        do {
          const lowest = mask & -mask;
          changes[firstRow + 31 - Math.clz32(lowest)] += value;
          // The carry clears the run and sets the bit just after it.
          mask = (mask + lowest) | 0;
          changes[firstRow + trailingZeros(mask)] -= value;
          mask &= mask - 1;
        } while (mask !== 0);
      }
    }
  };

  for (let start = 0; start < matrix.rows; start += CHUNK_ROWS) {
    const rows = Math.min(CHUNK_ROWS, matrix.rows - start);
    const words = Math.ceil(rows / 32);
    const size = first[edges.length] * words;
    const masks = { rows, words, bits: maskBuffer(size).fill(0, 0, size) };
    edges.forEach((ofFeature, feature) => {
      if (ofFeature.length === 0) return;
      assignBins(columnOf(matrix, feature).subarray(start, start + rows), ofFeature, bins);
      fillMasks(masks, first[feature], first[feature + 1], bins);
    });
    changes.fill(0);
    for (let index = 0; index < trees.length; index++) {
      tree = trees[index];
      routeRows(tree, slots[index], masks, addLeaf);
    }
    for (let output = 0; output < base.length; output++) {
      let sum = 0;
      for (let row = 0; row < rows; row++) {
        sum += changes[output * stride + row];
        scores[output * matrix.rows + start + row] = base[output] + sum;
      }
    }
  }
  return scores;
}

/** Turns scores, [class][row], into probabilities in place. */
export function softmax(scores: Float32Array, classes: number): Float32Array {
  const rows = scores.length / classes;
  for (let row = 0; row < rows; row++) {
    let highest = -Infinity;
    for (let at = row; at < scores.length; at += rows) if (scores[at] > highest) highest = scores[at];
    let sum = 0;
    for (let at = row; at < scores.length; at += rows) {
      const odds = Math.exp(scores[at] - highest);
      scores[at] = odds;
      sum += odds;
    }
    for (let at = row; at < scores.length; at += rows) scores[at] /= sum;
  }
  return scores;
}

/** Class probabilities or regression values, [output][row]. */
export function predictTrees(ensemble: Ensemble, matrix: Matrix): Float32Array {
  const scores = rawScores(ensemble, matrix);
  return ensemble.link === 'softmax' ? softmax(scores, ensemble.base.length) : scores;
}
