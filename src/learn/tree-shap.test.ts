import { expect, test } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { seededRandom } from '../base/random.ts';
import { LEAF } from './ensemble.ts';
import { learners } from './learners.ts';
import { columnOf } from './matrix.ts';
import { randomMatrix } from './naive.test-support.ts';
import { columnImportance, leftShare, treeShap } from './tree-shap.ts';

const COLUMNS = 5;
const matrix = randomMatrix(400, COLUMNS, seededRandom(4));
const labels = new Int16Array(400).map((_, row) =>
  Number.isNaN(columnOf(matrix, 1)[row])
    ? 2
    : +(columnOf(matrix, 0)[row] + columnOf(matrix, 2)[row] / 3 > 26),
);
const rowOf = (row) => new Float32Array(COLUMNS).map((_, column) => columnOf(matrix, column)[row]);

async function fit(name, categorical = []) {
  const data = {
    matrix,
    labels,
    classes: 3,
    weights: new Float32Array(400).fill(1),
    categorical,
    sentinels: [],
    seed: 1,
  };
  const settings = { ...learners[name].defaults(400, false), rounds: 6, trees: 4, columnShare: 1 };
  return (await learners[name].fit(data, settings, quietContext)).classifier;
}

/** The mean score when only the columns in the bit set `known` are given. */
function expectedScore({ trees }, row, output, known) {
  const from = (tree, node) => {
    const [feature, left] = [tree.feature[node], tree.left[node]];
    if (feature === LEAF) return tree.value[node * tree.width + output - tree.output];
    const goesLeft = Number.isNaN(row[feature])
      ? tree.missingLeft[node]
      : +(row[feature] <= tree.threshold[node]);
    const share = (known >> feature) & 1 ? goesLeft : leftShare(tree, node);
    return share * from(tree, left) + (1 - share) * from(tree, left + 1);
  };
  return trees
    .filter((tree) => tree.width > 1 || tree.output === output)
    .reduce((sum, tree) => sum + from(tree, 0), 0);
}

function shapleyByDefinition(ensemble, row, output, column) {
  const factorial = (count) => (count < 2 ? 1 : count * factorial(count - 1));
  let sum = 0;
  for (let known = 0; known < 2 ** COLUMNS; known++) {
    if ((known >> column) & 1) continue;
    const size = known.toString(2).replaceAll('0', '').length;
    const gain =
      expectedScore(ensemble, row, output, known | (1 << column)) -
      expectedScore(ensemble, row, output, known);
    sum += (gain * factorial(size) * factorial(COLUMNS - 1 - size)) / factorial(COLUMNS);
  }
  return sum;
}

test.each(['boosted', 'symmetric', 'forest'])(
  'TreeSHAP of %s equals the sum over all subsets',
  async (name) => {
    const ensemble = await fit(name);
    for (let row = 0; row < 9; row++) {
      treeShap(ensemble, rowOf(row), row % 3).forEach((value, column) => {
        expect(value).toBeCloseTo(shapleyByDefinition(ensemble, rowOf(row), row % 3, column), 8);
      });
    }
  },
);

test.each([
  ['boosted', []],
  ['forest', []],
  ['symmetric', [0, 4]],
])('importance in %s finds the columns that decide the label', async (name, categorical) => {
  const shares = columnImportance(await fit(name, categorical), COLUMNS);
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(shares[0] + shares[1]).toBeGreaterThan(0.7);
  expect(shares[3]).toBeLessThan(0.08);
});
