// XGBoost's model schema: https://xgboost.readthedocs.io/en/stable/tutorials/saving_model.html
import { emptyTree, type Ensemble, LEAF, type Tree } from './ensemble.ts';

const NO_PARENT = 2 ** 31 - 1;
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** The next float32 up. We go left at `value <= threshold`, XGBoost at `value < condition`. */
function nextFloat(value: number): number {
  float[0] = value + 0;
  floatBits[0] += value >= 0 ? 1 : -1;
  return float[0];
}

/** XGBoost's parser takes a number without a point or an exponent for an integer, and then refuses the array. */
class Floats {
  readonly text: string;

  constructor(values: ArrayLike<number>) {
    this.text = `[${Array.from(values, (value) => Math.fround(value).toExponential(8)).join(',')}]`;
  }
}

function toJson(value: unknown): string {
  if (value instanceof Floats) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `"${key}":${toJson(item)}`)
    .join(',')}}`;
}

function describeTree(tree: Tree, output: number, scale: number, columns: number): object {
  const nodes = [...tree.feature.keys()];
  const isLeaf = (node: number): boolean => tree.feature[node] === LEAF;
  const parents = nodes.map(() => NO_PARENT);
  for (const node of nodes) if (!isLeaf(node)) parents.fill(node, tree.left[node], tree.left[node] + 2);
  const values = nodes.map((node) => scale * tree.value[node * tree.width + output - tree.output]);
  return {
    tree_param: {
      num_deleted: '0',
      num_feature: String(columns),
      num_nodes: String(nodes.length),
      size_leaf_vector: '1',
    },
    parents,
    left_children: nodes.map((node) => (isLeaf(node) ? -1 : tree.left[node])),
    right_children: nodes.map((node) => (isLeaf(node) ? -1 : tree.left[node] + 1)),
    split_indices: nodes.map((node) => Math.max(0, tree.feature[node])),
    split_conditions: new Floats(
      nodes.map((node) => (isLeaf(node) ? values[node] : nextFloat(tree.threshold[node]))),
    ),
    split_type: nodes.map(() => 0),
    default_left: [...tree.missingLeft],
    base_weights: new Floats(values),
    sum_hessian: new Floats(tree.cover),
    loss_changes: new Floats(nodes.map(() => 0)),
    categories: [],
    categories_nodes: [],
    categories_segments: [],
    categories_sizes: [],
  };
}

function constantTree(output: number, value: number): Tree {
  const tree = emptyTree(1, output, 1);
  tree.value[0] = value;
  tree.cover[0] = 1;
  return tree;
}

/**
 * A softmax ensemble as an XGBoost `multi:softprob` model, with every score multiplied by `scale`. The first
 * round holds the starting scores, and a class with fewer trees than the others is padded with empty ones.
 */
export function xgboostJson(
  { base, trees }: Ensemble,
  featureNames: string[],
  scale: number,
  attributes: Record<string, string>,
): string {
  const byClass = base.map((start, output) => [
    constantTree(output, start),
    ...trees.filter((tree) => output >= tree.output && output < tree.output + tree.width),
  ]);
  const rounds = Math.max(...byClass.map(({ length }) => length));
  const classes = base.length;
  const outputs = Array.from({ length: rounds * classes }, (_, id) => id % classes);
  const described = outputs.map((output, id) => {
    const tree = byClass[output][Math.floor(id / classes)] ?? constantTree(output, 0);
    return { id, ...describeTree(tree, output, scale, featureNames.length) };
  });
  return toJson({
    version: [2, 0, 0],
    learner: {
      attributes,
      feature_names: featureNames,
      feature_types: featureNames.map(() => 'float'),
      objective: { name: 'multi:softprob', softmax_multiclass_param: { num_class: String(classes) } },
      learner_model_param: {
        base_score: '0E0',
        boost_from_average: '0',
        num_class: String(classes),
        num_feature: String(featureNames.length),
        num_target: '1',
      },
      gradient_booster: {
        name: 'gbtree',
        model: {
          gbtree_model_param: { num_parallel_tree: '1', num_trees: String(described.length) },
          iteration_indptr: Array.from({ length: rounds + 1 }, (_, round) => round * classes),
          tree_info: outputs,
          trees: described,
        },
      },
    },
  });
}
