import { seededRandom, shuffle } from '../base/random.ts';
import { Refusal } from '../base/refusal.ts';
import type { PreparedWell } from '../wells/field.ts';
import { groupCopies } from '../wells/fingerprint.ts';
import { NO_CLASS } from '../wells/scheme.ts';
import { findByName, wellKey } from '../wells/well-names.ts';

/** A well's fold as a file gives it. Folds may have any names. */
export interface FoldEntry {
  well: string;
  fold: number | string;
}

/** A number of folds by well, a fold for each well, five folds of random rows, or a table. */
export type FoldChoice = number | 'leave-one-out' | 'random' | FoldEntry[];

export interface Folds {
  /** `blocks` where only one well is labelled; `random` flatters, since neighbouring rows are near copies. */
  kind: 'wells' | 'blocks' | 'random';
  count: number;
  /** [well][row]: the fold that scores the row, or `NO_FOLD` where it has no label. */
  rowFolds: Int16Array[];
}

export const NO_FOLD = -1;

/** Paper 2 holds out a fifth of the rows. */
const RANDOM_FOLDS = 5;
const LEAVE_OUT_BLOCKS = 10;

/** What a reader of the scores must be told about how the rows were split. */
export function describeFolds({ kind, count }: Pick<Folds, 'kind' | 'count'>): string {
  return {
    wells: `${count} folds by well: each well is scored by a model that never saw it.`,
    blocks: `Only one well is labelled, so it is split in ${count} depth blocks. A new well may score lower.`,
    random: `${count} folds of random rows. This is optimistic: neighbouring rows are near copies.`,
  }[kind];
}

function labelledRows({ labels }: PreparedWell): number {
  return labels?.reduce((count, label) => count + +(label !== NO_CLASS), 0) ?? 0;
}

/** The labelled wells, with the copies of one well together. Their order does not depend on the input's. */
function groupLabelled(wells: PreparedWell[]): PreparedWell[][] {
  const labelled = wells
    .filter((well) => labelledRows(well) > 0)
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  const groups = groupCopies(labelled.map(({ fingerprint }) => fingerprint));
  return [...new Set(groups)].map((group) => labelled.filter((_, at) => groups[at] === group));
}

/** Deals the wells in a seeded order, each to the fold with the fewest rows so far. */
function dealGroups(groups: PreparedWell[][], count: number, seed: number): number[] {
  const sizes = Array<number>(Math.min(count, groups.length)).fill(0);
  const folds: number[] = [];
  for (const group of shuffle([...groups.keys()], seededRandom(seed))) {
    folds[group] = sizes.indexOf(Math.min(...sizes));
    for (const well of groups[group]) sizes[folds[group]] += labelledRows(well);
  }
  return folds;
}

function listNames(names: string[]): string {
  return names.slice(0, 8).join(', ') + (names.length > 8 ? ` and ${names.length - 8} more` : '');
}

function lookUpGroups(groups: PreparedWell[][], wells: PreparedWell[], table: FoldEntry[]): number[] {
  const keyed = wells.map(({ id, name }) => ({ keys: [id, wellKey(name)] }));
  const entries = table.map(({ well, fold }) => ({
    well,
    fold: String(fold),
    found: findByName(keyed, well).map((at) => wells[at]),
  }));
  const unknown = entries.filter(({ found }) => found.length === 0).map(({ well }) => well);
  if (unknown.length > 0) {
    throw new Refusal(
      `The fold table names wells that are not loaded, or have no labels: ${listNames(unknown)}.`,
    );
  }
  const named = groups.map((group) => [
    ...new Set(
      entries.filter(({ found }) => found.some((well) => group.includes(well))).map(({ fold }) => fold),
    ),
  ]);
  const missing = groups.filter((_, group) => named[group].length === 0).map(([{ name }]) => name);
  if (missing.length > 0) throw new Refusal(`The fold table gives no fold for ${listNames(missing)}.`);
  const split = groups.find((_, group) => named[group].length > 1);
  if (split) {
    const names = split.map(({ name }) => name).join(' = ');
    throw new Refusal(`The fold table puts one well in two folds: ${names}.`);
  }
  const order = [...new Set(named.flat())].sort(new Intl.Collator('en', { numeric: true }).compare);
  if (order.length < 2)
    throw new Refusal('The fold table must put the labelled wells in at least two folds.');
  return named.map(([fold]) => order.indexOf(fold));
}

function foldRows(wells: PreparedWell[], foldOf: (well: PreparedWell, row: number) => number): Int16Array[] {
  return wells.map((well) =>
    new Int16Array(well.depth.length).map((_, row) =>
      (well.labels?.[row] ?? NO_CLASS) === NO_CLASS ? NO_FOLD : foldOf(well, row),
    ),
  );
}

/** Blocks with equal numbers of labelled rows. They are cut by depth, so copies of the well are cut alike. */
function depthBlocks(wells: PreparedWell[], wanted: number): Folds {
  const depths = wells
    .flatMap(({ depth, labels }) =>
      labels ? Array.from(depth).filter((_, row) => labels[row] !== NO_CLASS) : [],
    )
    .sort((one, other) => one - other);
  const tops = [
    ...new Set(
      Array.from({ length: wanted }, (_, block) => depths[Math.floor((block * depths.length) / wanted)]),
    ),
  ];
  if (tops.length < 2) throw new Refusal('There are too few labelled rows to hold any out.');
  const rowFolds = foldRows(wells, ({ depth }, row) => tops.findLastIndex((top) => top <= depth[row]));
  return { kind: 'blocks', count: tops.length, rowFolds };
}

function randomRows(wells: PreparedWell[], seed: number): Folds {
  const rows = wells.reduce((sum, well) => sum + labelledRows(well), 0);
  if (rows < RANDOM_FOLDS) throw new Refusal('There are too few labelled rows to hold any out.');
  const deck = shuffle(
    new Int16Array(rows).map((_, row) => row % RANDOM_FOLDS),
    seededRandom(seed),
  );
  let dealt = 0;
  return { kind: 'random', count: RANDOM_FOLDS, rowFolds: foldRows(wells, () => deck[dealt++]) };
}

/** Gives every labelled row the fold that scores it. There are never more folds than labelled wells. */
export function assignFolds(wells: PreparedWell[], choice: FoldChoice, seed: number): Folds {
  const groups = groupLabelled(wells);
  if (groups.length === 0) throw new Refusal('No well has labels, so there is nothing to score.');
  if (choice === 'random') return randomRows(wells, seed);
  if (typeof choice === 'number' && !(Number.isInteger(choice) && choice >= 2)) {
    throw new Refusal('The number of folds must be a whole number of at least 2.');
  }

  let folds: number[];
  if (Array.isArray(choice)) folds = lookUpGroups(groups, wells, choice);
  else if (groups.length === 1)
    return depthBlocks(wells, choice === 'leave-one-out' ? LEAVE_OUT_BLOCKS : choice);
  else folds = choice === 'leave-one-out' ? [...groups.keys()] : dealGroups(groups, choice, seed);
  const byWell = new Map(groups.flatMap((group, position) => group.map((well) => [well, folds[position]])));
  const rowFolds = foldRows(wells, (well) => byWell.get(well) ?? NO_FOLD);
  return { kind: 'wells', count: Math.max(...folds) + 1, rowFolds };
}
