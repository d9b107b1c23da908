// Paper 1's rock-physics bounds (section 4.4): readings at which a class cannot be the rock.
import { quantile } from '../base/statistics.ts';
import { FLAGS, type PreparedWell } from '../wells/field.ts';
import type { Scheme } from '../wells/scheme.ts';
import type { LabelledWell } from './labelled-wells.ts';

export const BOUNDED_CURVES = ['RHOB', 'DTC'] as const;

/** In g/cm3 for density and us/ft for sonic. */
export interface RockBound {
  /** The class's code. */
  code: number;
  curve: (typeof BOUNDED_CURVES)[number];
  least: number;
  most: number;
}

/** Wide enough for thin beds, whose readings are pulled toward their neighbours'. The first match applies. */
const ROCK_RANGES: { names: RegExp; RHOB: [number, number]; DTC: [number, number] }[] = [
  { names: /\b(halite|salt)\b/i, RHOB: [1.7, 2.45], DTC: [55, 90] },
  { names: /\banhydrite\b/i, RHOB: [2.5, 3.15], DTC: [42, 80] },
  { names: /\b(coal|lignite)\b/i, RHOB: [1, 2.35], DTC: [75, 220] },
  { names: /\b(shale|claystone|mudstone|marl|tuff)\b/i, RHOB: [1, 3], DTC: [50, 300] },
  { names: /\b(sand|sandstone|siltstone)\b/i, RHOB: [1.2, 2.66], DTC: [48, 250] },
  { names: /\bchalk\b/i, RHOB: [1.5, 2.66], DTC: [50, 200] },
  { names: /\blimestone\b/i, RHOB: [1.7, 2.9], DTC: [42, 170] },
  { names: /\bdolomite\b/i, RHOB: [1.9, 3.05], DTC: [38, 160] },
];

/**
 * A bound gives way until it takes in these quantiles of the class's labelled rows. Bad hole that no flag caught
 * reads light and slow, so those ends give way further.
 */
const KEPT_QUANTILES = { RHOB: [0.001, 0.99], DTC: [0.003, 0.999] };
const BAD_HOLE = FLAGS.washout | FLAGS.densityCorrection | FLAGS.flatLine | FLAGS.casing;
/** Every seventh row is plenty for a percentile. */
const STRIDE = 7;

function readingsByClass(wells: LabelledWell[], curve: string, classes: number): Float32Array[] {
  const readings = Array.from({ length: classes }, (): number[] => []);
  for (const { logs, labels, flags } of wells) {
    const values = logs[curve] ?? [];
    for (let row = 0; row < values.length; row += STRIDE) {
      if (labels[row] >= 0 && !Number.isNaN(values[row]) && !(flags[row] & BAD_HOLE))
        readings[labels[row]].push(values[row]);
    }
  }
  return readings.map((values) => Float32Array.from(values).sort());
}

/** Bounds for the classes whose names are rocks, widened where the labels disagree with them. */
export function fitBounds(wells: LabelledWell[], scheme: Scheme): RockBound[] {
  return BOUNDED_CURVES.flatMap((curve) => {
    const readings = readingsByClass(wells, curve, scheme.classes.length);
    return scheme.classes.flatMap(({ code, name }, label) => {
      const range = ROCK_RANGES.find(({ names }) => names.test(name))?.[curve];
      if (!range) return [];
      const [low, high] = KEPT_QUANTILES[curve].map((share) => quantile(readings[label], share));
      const least = low < range[0] ? Math.floor(100 * low) / 100 : range[0];
      return [{ code, curve, least, most: high > range[1] ? Math.ceil(100 * high) / 100 : range[1] }];
    });
  });
}

/**
 * Zeroes the classes that a row's readings rule out, in good hole, unless they rule out every class.
 * Returns the probability that each row lost to them.
 */
export function applyBounds(
  probabilities: Float32Array,
  { logs, flags }: PreparedWell,
  rows: Int32Array,
  bounds: RockBound[],
  scheme: Scheme,
): Float32Array {
  const allowed = probabilities.slice();
  const ruledOut = new Float32Array(rows.length);
  for (const { code, curve, least, most } of bounds) {
    const values = logs[curve];
    const start = rows.length * scheme.classes.findIndex((known) => known.code === code);
    if (!values || start < 0) continue;
    for (let at = 0; at < rows.length; at++) {
      const value = values[rows[at]];
      if (!(value < least || value > most) || flags[rows[at]] & BAD_HOLE) continue;
      ruledOut[at] += allowed[start + at];
      allowed[start + at] = 0;
    }
  }
  for (let at = 0; at < rows.length; at++) {
    if (ruledOut[at] === 0) continue;
    let left = 0;
    for (let cell = at; cell < allowed.length; cell += rows.length) left += allowed[cell];
    for (let cell = at; left > 0 && cell < allowed.length; cell += rows.length)
      probabilities[cell] = allowed[cell] / left;
  }
  return ruledOut;
}
