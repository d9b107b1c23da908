import * as v from 'valibot';
import { normalisationSchema } from '../wells/normalise.ts';
import { manifoldSchema } from './manifold-features.ts';

const featureSpecSchema = v.object({
  /** A key of `FEATURE_KINDS`. A feature whose arithmetic changes takes a new kind. */
  kind: v.string(),
  /** A key of `PreparedWell.logs`, or of `DERIVED_SERIES`. */
  curve: v.optional(v.string()),
  /** A distance: in rows for paper 1's window, in km for offset wells, otherwise in metres. */
  size: v.optional(v.number()),
  /** A level of tops, or `DEPTH_LEVEL`. */
  level: v.optional(v.string()),
  /** Which of several like columns: a class, an axis or a cluster. */
  part: v.optional(v.number()),
});

const curveStatisticsSchema = v.object({
  /** Its key in `PreparedWell.logs`. */
  key: v.string(),
  /** The unit that values must be in; empty for a curve of no known family. */
  unit: v.string(),
  /** Values are taken as base-10 logarithms, and so are the statistics below. */
  logarithmic: v.boolean(),
  mean: v.number(),
  deviation: v.number(),
});

const offsetZoneSchema = v.object({
  level: v.string(),
  zone: v.string(),
  /** Labelled metres, as (slice of the zone, class, metres) triples. */
  metres: v.array(v.number()),
  /** Per class present: class, then the mean and deviation of each of `OFFSET_CURVES`, null if unlogged. */
  responses: v.array(v.array(v.nullable(v.number()))),
});

const offsetWellSchema = v.object({
  fingerprint: v.string(),
  location: v.nullable(v.object({ x: v.number(), y: v.number(), system: v.string() })),
  zones: v.array(offsetZoneSchema),
});

/** Everything that turns a prepared well into a model's columns. It is fitted on training wells only. */
export const featureSetSchema = v.object({
  specs: v.array(featureSpecSchema),
  curves: v.array(curveStatisticsSchema),
  classes: v.number(),
  /** Where the training wells were normalised to a key well, every well is. */
  normalisation: v.optional(normalisationSchema),
  /** No feature reads below its row, or anything of the well as a whole. */
  live: v.boolean(),
  /** Zone names by level, shallowest first. */
  zoneOrders: v.array(v.object({ level: v.string(), names: v.array(v.string()) })),
  /** The coordinate system of the training wells' locations. */
  locationSystem: v.nullable(v.string()),
  offsetWells: v.array(offsetWellSchema),
  manifold: v.optional(manifoldSchema),
});

export type FeatureSpec = v.InferOutput<typeof featureSpecSchema>;
export type CurveStatistics = v.InferOutput<typeof curveStatisticsSchema>;
export type OffsetZone = v.InferOutput<typeof offsetZoneSchema>;
export type OffsetWell = v.InferOutput<typeof offsetWellSchema>;
export type FeatureSet = v.InferOutput<typeof featureSetSchema>;

/** Inputs other than curves that a feature can depend on. Curve keys are upper case, so none can clash. */
export const SOURCES = { depth: 'depth', location: 'location', tops: 'tops' } as const;

/** A name for tables and exports, such as `departure(GR,5)`. */
export function featureName({ kind, curve, level, size, part }: FeatureSpec): string {
  const listed = [curve, level, size, part].filter((parameter) => parameter !== undefined).join(',');
  return listed ? `${kind}(${listed})` : kind;
}
