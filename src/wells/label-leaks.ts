import { seededRandom, shuffle } from '../base/random.ts';
import { familyOf } from './families.ts';
import type { PreparedWell } from './field.ts';
import { NO_CLASS } from './scheme.ts';

const SAMPLE_ROWS = 8000;
const LEAST_CHANGES = 20;
/** The `disorder` under which a column gives the label away. Thick, pure formations are real, so zones get more room. */
const LOG_LIMIT = 0.15;
const ZONE_LIMIT = 0.02;

interface Sample {
  well: PreparedWell;
  rows: number[];
}

function sampleRows(wells: readonly PreparedWell[]): Sample[] {
  const labelled = wells.filter(({ labels }) => labels);
  return labelled.map((well) => {
    const count = well.labels?.reduce((sum, label) => sum + (label === NO_CLASS ? 0 : 1), 0) ?? 0;
    const stride = Math.ceil((count * labelled.length) / SAMPLE_ROWS);
    const rows: number[] = [];
    let seen = 0;
    well.labels?.forEach((label, row) => {
      if (label !== NO_CLASS && seen++ % stride === 0) rows.push(row);
    });
    return { well, rows };
  });
}

/** How often rows that are neighbours in the column's order differ in label, over how often any two rows do. */
function disorder(values: number[], labels: number[], classCount: number): number {
  const present = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
  // Equal values are shuffled, or rows would be paired with their neighbours in depth.
  const order = shuffle(present, seededRandom(0)).sort((a, b) => values[a] - values[b]);
  const counts = new Uint32Array(classCount);
  for (const row of order) counts[labels[row]]++;
  const byChance = order.length - counts.reduce((sum, count) => sum + count ** 2, 0) / order.length;
  const changes = order.filter((row, at) => at > 0 && labels[row] !== labels[order[at - 1]]).length;
  // Even a perfect copy changes label once between classes.
  const needed = counts.filter((count) => count > 0).length - 1;
  return byChance - needed >= LEAST_CHANGES ? (changes - needed) / (byChance - needed) : 1;
}

/**
 * The logs and levels of zones that all but determine the label, as a recoded copy of it does. A log of a known
 * family is a measurement, however well it tells the rocks apart.
 */
export function findLabelLeaks(
  wells: readonly PreparedWell[],
  classCount: number,
): { logs: string[]; levels: string[] } {
  const logs = [...new Set(wells.flatMap((well) => Object.keys(well.logs)))].filter((key) => !familyOf(key));
  const levels = [...new Set(wells.flatMap((well) => Object.keys(well.zones)))];
  if (logs.length + levels.length === 0) return { logs, levels };
  const samples = sampleRows(wells);
  const column = (read: (well: PreparedWell, row: number) => number | undefined): number[] =>
    samples.flatMap(({ well, rows }) => rows.map((row) => read(well, row) ?? NaN));
  const labels = column((well, row) => well.labels?.[row]);
  const zoneNumbers = new Map<string, number>();
  const zoneAt = ({ zones, depth }: PreparedWell, level: string, row: number): number | undefined => {
    const name = zones[level]?.find(({ top, base }) => top <= depth[row] && depth[row] < base)?.name;
    if (name !== undefined && !zoneNumbers.has(name)) zoneNumbers.set(name, zoneNumbers.size);
    return name === undefined ? undefined : zoneNumbers.get(name);
  };
  return {
    logs: logs.filter(
      (key) =>
        disorder(
          column((well, row) => well.logs[key]?.[row]),
          labels,
          classCount,
        ) < LOG_LIMIT,
    ),
    levels: levels.filter(
      (level) =>
        disorder(
          column((well, row) => zoneAt(well, level, row)),
          labels,
          classCount,
        ) < ZONE_LIMIT,
    ),
  };
}
