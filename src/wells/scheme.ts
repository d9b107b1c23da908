export const PATTERNS = [
  'dots',
  'dots-dashes',
  'dashes',
  'waves',
  'bricks',
  'slanted-bricks',
  'small-bricks',
  'crosshatch',
  'chevrons',
  'vees',
  'crosses',
  'diagonals',
  'solid',
] as const;

export type Pattern = (typeof PATTERNS)[number];

export interface LithologyClass {
  /** What exports hold. Numeric labels keep their own; text labels are given one. */
  code: number;
  name: string;
  /** `#rrggbb`. */
  colour: string;
  pattern: Pattern;
}

/** The classes of one labelling. Arrays of labels and calls hold positions in `classes`. */
export interface Scheme {
  classes: LithologyClass[];
  /** Cost of calling [true class][called class]. Null means 0/1 costs, and no penalty score. */
  penalty: number[][] | null;
}

/** In an array of labels or calls: this row has none. */
export const NO_CLASS = -1;
