import { countBelow, sortedPresent } from '../base/statistics.ts';
import { familyOf } from './families.ts';
import type { PreparedWell } from './field.ts';
import { NO_CLASS } from './scheme.ts';

const SAMPLE_ROWS = 20_000;
const LEAST_ROWS = 40;
const BINS = 128;
/** The share of the errors of always calling the commonest class that the column alone must remove. */
const DETERMINES = 0.95;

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

/** Looks each label up by the column's bin, in a table made from every other row, and tests it on the rest. */
function determines(values: number[], labels: number[], classCount: number): boolean {
  const sorted = sortedPresent(values);
  if (sorted.length < LEAST_ROWS) return false;
  const distinct = [...new Set(sorted)];
  const edges =
    distinct.length <= 2 * BINS ? distinct : sortedPresent(values, Math.min(BINS, sorted.length / 10));
  const table = Array.from({ length: edges.length + 1 }, () => new Uint32Array(classCount));
  const tested = new Uint32Array(classCount);
  const present = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
  for (let at = 0; at < present.length; at += 2)
    table[countBelow(edges, values[present[at]])][labels[present[at]]]++;
  const calls = table.map((counts) => counts.indexOf(Math.max(...counts)));
  let errors = 0;
  for (let at = 1; at < present.length; at += 2) {
    const row = present[at];
    tested[labels[row]]++;
    if (calls[countBelow(edges, values[row])] !== labels[row]) errors++;
  }
  const errorsWithout = Math.floor(present.length / 2) - Math.max(...tested);
  return errorsWithout >= 10 && errors <= (1 - DETERMINES) * errorsWithout;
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
    logs: logs.filter((key) =>
      determines(
        column((well, row) => well.logs[key]?.[row]),
        labels,
        classCount,
      ),
    ),
    levels: levels.filter((level) =>
      determines(
        column((well, row) => zoneAt(well, level, row)),
        labels,
        classCount,
      ),
    ),
  };
}
