import type { Place } from '../base/refusal.ts';

/** A row of a table about wells. `well` is spelled as the file has it, and null where the file names none. */
interface WellRow extends Place {
  well: string | null;
}

/** The top of a zone. Without a base it reaches to the next top of its level. */
export interface Top extends WellRow {
  /** Tops of one level do not nest: `GROUP`, `FORMATION`, or `ZONE` where the file does not say. */
  level: string;
  name: string;
  depth: number;
  base: number | null;
}

/** A described interval of core or cuttings. A sample belongs where top <= depth < base. */
export interface LabelInterval extends WellRow {
  top: number;
  base: number;
  label: string;
}

/** A station of a deviation survey. Angles are in degrees. */
export interface SurveyStation extends WellRow {
  depth: number;
  inclination: number;
  azimuth: number;
}

export interface CasingShoe extends WellRow {
  depth: number;
}

interface TableOf<Kind extends string, Row> {
  kind: Kind;
  file: string;
  /** As the file states it; empty where it does not, and then each well's own depth unit applies. */
  depthUnit: string;
  rows: Row[];
}

/** What a file holds about wells other than their logs. */
export type WellTable =
  | TableOf<'tops', Top>
  | (TableOf<'intervals', LabelInterval> & { column: string })
  | TableOf<'survey', SurveyStation>
  | TableOf<'casing', CasingShoe>;
