import { sharedArray } from '../base/shared-array.ts';
import { FLAGS, type PreparedWell } from './field.ts';
import type { FieldSettings } from './field-settings.ts';
import { findUnit, metresPer } from './units.ts';
import type { Well } from './well.ts';
import { headerItem } from './well-names.ts';
import { rowsBetween } from './zones.ts';

/** Resistivity is left out: in salt it rests on the tool's limit, and that is a true reading. */
const NEVER_FLAT = ['GR', 'RHOB', 'NPHI', 'DTC', 'PEF'];
const LEAST_FLAT_ROWS = 10;
/** Through casing a sonic reads the steel, 57 us/ft, more steadily than any rock. */
const STEEL = { slowness: 57, tolerance: 1.5, metres: 15 };
/** Metres about a shoe where a composite log holds casing or the wider hole below it. */
const SHOE_REACH = 3;

const HELD_ROWS = 4;

function isHeld(values: Float32Array, row: number): boolean {
  const repeats = (direction: number): boolean => {
    for (let step = 1; step <= HELD_ROWS; step++)
      if (values[row + direction * step] !== values[row]) return false;
    return true;
  };
  return repeats(1) || repeats(-1);
}

/** The reading is one value held down a flat line while another log goes on changing: a fill, not a measurement. */
export function isFill(
  { logs, flags }: Pick<PreparedWell, 'logs' | 'flags'>,
  key: string,
  row: number,
): boolean {
  if (!(flags[row] & FLAGS.flatLine && NEVER_FLAT.includes(key) && isHeld(logs[key], row))) return false;
  return NEVER_FLAT.some((other) => Number.isFinite(logs[other]?.[row]) && !isHeld(logs[other], row));
}

export interface Hole {
  /** Inches, where no curve gives it. */
  bitSize: number | null;
  /** Metres: all above is cased. */
  casedTo: number | null;
  /** Metres. */
  shoes: number[];
}

/** What the header says of the hole, with the shoes from a table. */
export function holeOf(well: Well, indexScale: number, shoes: number[]): Hole {
  const bit = headerItem(well, 'BS', 'BIT');
  const size = Number(bit?.value) * (findUnit('diameter', bit?.unit ?? '')?.factor ?? 1);
  const casing = headerItem(well, 'CBL', 'CSGL', 'CBLO', 'CBD', 'CSGD', 'CBDR');
  const casedTo = Number(casing?.value) * (metresPer(casing?.unit ?? '') ?? indexScale);
  return { bitSize: size > 2 && size < 42 ? size : null, casedTo: casedTo > 0 ? casedTo : null, shoes };
}

/** `FLAGS` bits for each row. */
export function findFlags(
  depth: Float64Array,
  logs: Record<string, Float32Array>,
  hole: Hole,
  limits: FieldSettings['flagLimits'],
): Uint8Array {
  const flags = sharedArray(Uint8Array, depth.length);
  const mark = (flag: number, from: number, to: number): void => {
    for (let row = from; row < to; row++) flags[row] |= flag;
  };
  /** Marks stretches of at least `metres` whose rows all stay within `tolerance` of `level`, or of their first. */
  const markSteady = (
    flag: number,
    values: Float32Array,
    metres: number,
    tolerance: number,
    level?: number,
  ): void => {
    for (let start = 0, end = 0; start < values.length; start = Math.max(end, start + 1)) {
      const held = level ?? values[start];
      end = start;
      while (end < values.length && Math.abs(values[end] - held) <= tolerance) end++;
      if (end - start >= LEAST_FLAT_ROWS && depth[end - 1] - depth[start] >= metres) mark(flag, start, end);
    }
  };

  const { CALI, BS, DCAL, DRHO, DTC } = logs as Partial<typeof logs>;
  for (let row = 0; row < flags.length; row++) {
    const bit = (BS && BS[row]) || (hole.bitSize ?? NaN);
    const excess = CALI && !Number.isNaN(CALI[row] - bit) ? CALI[row] - bit : DCAL ? DCAL[row] : NaN;
    if (excess > limits.washout) flags[row] |= FLAGS.washout;
    if (DRHO && Math.abs(DRHO[row]) > limits.densityCorrection) flags[row] |= FLAGS.densityCorrection;
  }
  for (const key of NEVER_FLAT) if (key in logs) markSteady(FLAGS.flatLine, logs[key], limits.flatLine, 0);
  if (DTC) markSteady(FLAGS.casing, DTC, STEEL.metres, STEEL.tolerance, STEEL.slowness);
  if (hole.casedTo !== null) mark(FLAGS.casing, ...rowsBetween(depth, -Infinity, hole.casedTo));
  // Below the first string, each section was logged open before it was cased.
  const firstShoe = Math.min(...hole.shoes);
  for (const shoe of hole.shoes) {
    mark(
      FLAGS.casing,
      ...rowsBetween(depth, shoe === firstShoe ? -Infinity : shoe - SHOE_REACH, shoe + SHOE_REACH),
    );
  }
  return flags;
}
