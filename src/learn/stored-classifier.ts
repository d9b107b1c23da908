// A classifier as JSON. Each node array is joined over all trees, deflated and written in base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { emptyTree, type Ensemble, LEAF, MAX_NODE_VALUES, type Tree } from './ensemble.ts';
import type { Classifier } from './learners.ts';
import { MAX_DEPTH } from './row-masks.ts';
import { restoreSvm, storedSvmSchema, storeFloats, storeSvm } from './stored-svm.ts';

const NODE_ARRAYS = ['feature', 'threshold', 'missingLeft', 'left', 'value', 'cover'] as const;
type NodeArray = (typeof NODE_ARRAYS)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const storedTreesSchema = v.object({
  kind: v.literal('trees'),
  link: v.picklist(['softmax', 'identity']),
  base: v.array(v.number()),
  /** Per tree: nodes, first output, outputs. */
  shapes: v.array(v.tuple([v.pipe(count, v.minValue(1)), count, count])),
  nodes: v.object(v.entriesFromList(NODE_ARRAYS, v.string())),
});

type StoredTrees = v.InferOutput<typeof storedTreesSchema>;

function bytesOf(trees: Tree[], name: NodeArray): Uint8Array[] {
  return trees.map(({ [name]: array }) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
}

function totalLength(parts: Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

export function storeTrees({ link, base, trees }: Ensemble): StoredTrees {
  const pack = (name: NodeArray): [NodeArray, string] => {
    const parts = bytesOf(trees, name);
    const joined = new Uint8Array(totalLength(parts));
    parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
    return [name, btoa(strFromU8(deflateSync(joined, { level: 3 }), true))];
  };
  return {
    kind: 'trees',
    link,
    base,
    shapes: trees.map(({ feature, output, width }) => [feature.length, output, width]),
    nodes: Object.fromEntries(NODE_ARRAYS.map(pack)) as StoredTrees['nodes'],
  };
}

function isSound({ feature, left, value, output, width }: Tree, outputs: number, columns: number): boolean {
  const depths = new Uint8Array(feature.length);
  for (let node = 0; node < feature.length; node++) {
    if (feature[node] === LEAF) continue;
    const hasChildren = left[node] > node && left[node] + 1 < feature.length && depths[node] < MAX_DEPTH;
    if (!hasChildren || feature[node] < 0 || feature[node] >= columns) return false;
    depths[left[node]] = depths[left[node] + 1] = depths[node] + 1;
  }
  return output + width <= outputs && value.every(Number.isFinite);
}

/** Throws where the trees could not be walked over `columns` columns. */
export function restoreTrees({ link, base, shapes, nodes }: StoredTrees, columns: number): Ensemble {
  if (shapes.reduce((sum, [size, , width]) => sum + size * (width + 4), 0) > MAX_NODE_VALUES) {
    throw new Error('it has too many nodes');
  }
  const trees = shapes.map((shape) => emptyTree(...shape));
  for (const name of NODE_ARRAYS) {
    const parts = bytesOf(trees, name);
    const length = totalLength(parts);
    const joined = inflateSync(strToU8(atob(nodes[name]), true), { out: new Uint8Array(length + 1) });
    if (joined.length !== length) throw new Error('its trees are cut short');
    parts.reduce((at, part) => (part.set(joined.subarray(at, at + part.length)), at + part.length), 0);
  }
  if (!trees.every((tree) => isSound(tree, base.length, columns))) throw new Error('a tree is malformed');
  return { kind: 'trees', link, base, trees };
}

const storedEncodedSchema = v.object({
  kind: v.literal('encoded-trees'),
  statistics: v.array(
    v.object({ columns: v.array(count), keys: v.array(count), shares: v.array(v.number()) }),
  ),
  ensemble: storedTreesSchema,
});

export const storedClassifierSchema = v.variant('kind', [
  storedTreesSchema,
  storedEncodedSchema,
  storedSvmSchema,
]);

export type StoredClassifier = v.InferOutput<typeof storedClassifierSchema>;

export function storeClassifier(classifier: Classifier): StoredClassifier {
  if (classifier.kind === 'trees') return storeTrees(classifier);
  if (classifier.kind === 'svm') return storeSvm(classifier);
  const statistics = classifier.statistics.map((each) => ({ ...each, shares: storeFloats(each.shares) }));
  return { kind: classifier.kind, statistics, ensemble: storeTrees(classifier.ensemble) };
}

/** Throws where the classifier does not take `columns` columns to `classes` probabilities. */
export function restoreClassifier(stored: StoredClassifier, columns: number, classes: number): Classifier {
  if (stored.kind === 'svm') return restoreSvm(stored, columns, classes);
  const trees = stored.kind === 'trees' ? stored : stored.ensemble;
  if (trees.base.length !== classes) throw new Error('its trees and classes disagree');
  if (stored.kind === 'trees') return restoreTrees(stored, columns);
  const statistics = stored.statistics.map((each) => {
    if (
      each.columns.some((column) => column >= columns) ||
      each.shares.length !== (each.keys.length + 1) * classes
    ) {
      throw new Error('a table of categories is malformed');
    }
    return { ...each, shares: Float32Array.from(each.shares) };
  });
  return {
    kind: stored.kind,
    statistics,
    ensemble: restoreTrees(trees, columns + statistics.length * classes),
  };
}
