import { sharedArray, sharedCopy } from '../base/shared-array.ts';
import { type Ensemble, LEAF } from './ensemble.ts';
import { firstSlots } from './row-masks.ts';

/** An ensemble laid out for prediction: all its trees end to end, in shared memory, so threads need no copy. */
export interface Routing extends Pick<Ensemble, 'base' | 'link'> {
  /** Each feature's "is missing" slot, then the number of slots. */
  first: Int32Array;
  /** By slot, the threshold that it tests. */
  edges: Float32Array;
  /** Per tree: its root, first output, width, and the position of its values. */
  trees: Int32Array;
  feature: Int16Array;
  left: Int32Array;
  slots: Int32Array;
  values: Float32Array;
}

export const TREE_FIELDS = 4;

const routings = new WeakMap<Ensemble, Routing>();

/** Per feature, the distinct thresholds that the trees use, ascending, each with its place among them. */
function thresholdsOf({ trees }: Ensemble): Map<number, number>[] {
  const used: Set<number>[] = [];
  for (const { feature, threshold } of trees) {
    for (let node = 0; node < feature.length; node++) {
      if (feature[node] !== LEAF) (used[feature[node]] ??= new Set()).add(threshold[node]);
    }
  }
  return Array.from(
    used,
    (values) => new Map([...Float32Array.from(values ?? []).sort()].map((edge, place) => [edge, place])),
  );
}

function layOut(ensemble: Ensemble): Routing {
  const { base, link, trees } = ensemble;
  const places = thresholdsOf(ensemble);
  const edges = places.map((ofFeature) => Float32Array.from(ofFeature.keys()));
  const first = sharedCopy(Int32Array, firstSlots(edges));
  const nodes = trees.reduce((sum, { feature }) => sum + feature.length, 0);
  const routing: Routing = {
    base,
    link,
    first,
    edges: sharedArray(Float32Array, first[edges.length]),
    trees: sharedArray(Int32Array, TREE_FIELDS * trees.length),
    feature: sharedArray(Int16Array, nodes),
    left: sharedArray(Int32Array, nodes),
    slots: sharedArray(Int32Array, 2 * nodes),
    values: sharedArray(
      Float32Array,
      trees.reduce((sum, { value }) => sum + value.length, 0),
    ),
  };
  edges.forEach((ofFeature, feature) => routing.edges.set(ofFeature, first[feature] + 1));
  let root = 0;
  let valueStart = 0;
  trees.forEach(({ feature, threshold, missingLeft, left, value, output, width }, tree) => {
    routing.trees.set([root, output, width, valueStart], TREE_FIELDS * tree);
    routing.feature.set(feature, root);
    routing.values.set(value, valueStart);
    for (let node = 0; node < feature.length; node++) {
      if (feature[node] === LEAF) continue;
      const missing = first[feature[node]];
      routing.left[root + node] = root + left[node];
      routing.slots[2 * (root + node)] = missing + 1 + (places[feature[node]].get(threshold[node]) ?? 0);
      routing.slots[2 * (root + node) + 1] = missingLeft[node] ? missing : 0;
    }
    root += feature.length;
    valueStart += value.length;
  });
  return routing;
}

/** Made once for each ensemble. */
export function routingOf(ensemble: Ensemble): Routing {
  const routing = routings.get(ensemble) ?? layOut(ensemble);
  routings.set(ensemble, routing);
  return routing;
}
