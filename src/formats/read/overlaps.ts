import type { LabelInterval } from '../../wells/well-tables.ts';
import { counted, type FileReport, quoted, type ReadHints } from './reading.ts';

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** The first interval that overlaps one of another label, and that other. */
function firstConflict(intervals: readonly LabelInterval[]): [LabelInterval, LabelInterval] | undefined {
  let deepest: LabelInterval | undefined;
  for (const interval of intervals.toSorted((first, second) => first.top - second.top)) {
    if (deepest && interval.top < deepest.base && interval.label !== deepest.label)
      return [interval, deepest];
    if (!deepest || interval.base > deepest.base) deepest = interval;
  }
  return undefined;
}

/** Cuts the intervals of one well so that none overlap. */
function cutByRule(
  intervals: readonly LabelInterval[],
  rule: NonNullable<ReadHints['overlap']>,
): LabelInterval[] {
  const edges = [...new Set(intervals.flatMap(({ top, base }) => [top, base]))].sort(
    (first, second) => first - second,
  );
  const edgeAt = new Map(edges.map((depth, position) => [depth, position]));
  const winnersLast = {
    earlier: () => intervals.toReversed(),
    later: () => intervals,
    thinner: () => intervals.toSorted((first, second) => second.base - second.top - (first.base - first.top)),
  }[rule]();
  const owners = new Int32Array(edges.length).fill(-1);
  winnersLast.forEach(({ top, base }, owner) => owners.fill(owner, edgeAt.get(top), edgeAt.get(base)));
  const cut: LabelInterval[] = [];
  owners.forEach((owner, edge) => {
    if (owner < 0) return;
    if (owner === owners[edge - 1]) cut[cut.length - 1].base = edges[edge + 1];
    else cut.push({ ...winnersLast[owner], top: edges[edge], base: edges[edge + 1] });
  });
  return cut;
}

/** Intervals that give one depth two labels are refused, unless the user has said which is to win. */
export function settleOverlaps(intervals: readonly LabelInterval[], report: FileReport): LabelInterval[] {
  const { overlap } = report.hints;
  return groupBy(intervals, ({ well }) => well).flatMap((ofWell) => {
    const conflict = firstConflict(ofWell);
    if (!conflict) return ofWell;
    const [{ well, line }] = conflict;
    const where = `intervals overlap${well === null ? '' : ` in ${well}`}`;
    const [second, first] = conflict.map(({ top, base, label }) => `${quoted(label)} from ${top} to ${base}`);
    if (!overlap) throw report.ambiguity(`${where}: ${second} and ${first}`, line);
    const cut = cutByRule(ofWell, overlap);
    report.note(`${where}; the ${overlap} one was used, leaving ${counted(cut.length, 'interval')}`, line);
    return cut;
  });
}
