import type { Normalisation } from './normalise.ts';
import type { Scheme } from './scheme.ts';

/** Bits of `PreparedWell.flags`. */
export const FLAGS = { washout: 1, densityCorrection: 2, flatLine: 4, casing: 8 } as const;

/** A named interval, in metres of measured depth: top <= depth < base. */
export interface Zone {
  /** Normalised, so that one zone has one name in every well. */
  name: string;
  top: number;
  base: number;
}

export interface WellLocation {
  /** Metres east and north. */
  x: number;
  y: number;
  /** Locations compare only within one coordinate system; empty where the file names none. */
  system: string;
}

/**
 * A well as models and plots see it: settings applied, in standard units, running downward.
 * Every array is a `sharedArray` with one entry per row of the well it was prepared from.
 */
export interface PreparedWell {
  /** Its identity: the same after a reload, another run, or another spelling of its name. */
  id: string;
  name: string;
  /** Sketch of its log values, by which `isSameWell` knows a copy under another name, unit or crop. */
  fingerprint: string;
  /** Measured depth in metres, never decreasing. */
  depth: Float64Array;
  /** The row of the source `Well` behind each row. */
  sourceRows: Uint32Array;
  /**
   * Columns whose role is log or drilling, and which hold at least one value. A known family is keyed by its
   * id and is in its standard unit; any other curve is keyed by its upper-case mnemonic. NaN is missing.
   */
  logs: Record<string, Float32Array>;
  /** The logs that normalisation changed, as they were before it. */
  measuredLogs?: Record<string, Float32Array>;
  /** True vertical depth in metres, positive downward, where a curve or a survey gives it. */
  tvd: Float32Array | null;
  location: WellLocation | null;
  /** By level (`GROUP`, `FORMATION`, `ZONE`), top first. */
  zones: Record<string, Zone[]>;
  /** Positions in the field's scheme, or `NO_CLASS`. Null for a well with no labels. */
  labels: Int16Array | null;
  /** Only in a well with corrections: its labels without them. */
  importedLabels?: Int16Array | null;
  /** `FLAGS` bits. */
  flags: Uint8Array;
}

/** The wells of a project, ready to learn from. */
export interface Field {
  wells: PreparedWell[];
  /** Null until a label is chosen. */
  scheme: Scheme | null;
  /** What the wells' logs were normalised to. A model trained on them must keep it, and apply it. */
  normalisation?: Normalisation;
}
