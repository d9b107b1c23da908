import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { PATTERNS } from './scheme.ts';

export const ROLES = [
  'index',
  'log',
  'drilling',
  'location',
  'zone',
  'label',
  'quality',
  'output',
  'unused',
] as const;
export type Role = (typeof ROLES)[number];

export const MATRICES = ['limestone', 'sandstone', 'dolomite'] as const;
export type RockMatrix = (typeof MATRICES)[number];

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const keyed = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(v.record(v.string(), value), () => ({}));

export const schemeSchema = v.pipe(
  v.object({
    classes: v.array(
      v.object({
        code: finite,
        name: v.string(),
        colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)),
        pattern: v.picklist(PATTERNS),
      }),
    ),
    penalty: v.nullable(v.array(v.array(v.pipe(finite, v.minValue(0))))),
  }),
  v.check(
    ({ classes }) => new Set(classes.map(({ code }) => code)).size === classes.length,
    'Two classes have the same code',
  ),
  v.check(
    ({ classes, penalty }) => !penalty || [penalty, ...penalty].every((row) => row.length === classes.length),
    'The penalty matrix needs a row and a column for each class',
  ),
);

/** What the user says of a curve, in every well. What is left out is worked out from each curve. */
const curveMappingSchema = v.object({
  role: v.optional(v.picklist(ROLES)),
  /** A family id, or null to keep the curve under its own name. */
  family: v.optional(v.nullable(v.string())),
  unit: v.optional(v.string()),
  matrix: v.optional(v.picklist(MATRICES)),
  /** Comes before the other curves of its family. */
  preferred: v.optional(v.boolean()),
});

/** Metres of log depth, top <= depth < base. `label` is a class name; null takes the labels away. */
const correctionSchema = v.object({ top: finite, base: finite, label: v.nullable(v.string()) });

/** A top that was placed, moved or removed by hand: `from` is where it was and `depth` where it is, in metres. */
const pickedTopSchema = v.object({
  level: v.string(),
  name: v.string(),
  from: v.nullable(finite),
  depth: v.nullable(finite),
});

export const fieldSettingsSchema = v.object({
  /** The curve, or the column of an interval table, that holds the lithology. */
  labelColumn: v.optional(v.nullable(v.string()), null),
  /** Whether a label holds until the next one. Null decides for each well from its labels. */
  changePoints: v.optional(v.nullable(v.boolean()), null),
  /** Metres added to the depths of labels, by well id. */
  labelShifts: keyed(finite),
  /** By `labelKey`: the class name that a label counts as, or null to leave it unlabelled. */
  lumps: keyed(v.nullable(v.string())),
  /** Null makes a scheme from the labels. Labels that it lacks are added to it. */
  scheme: v.optional(v.nullable(schemeSchema), null),
  /** By well id, laid over the labels in order. */
  corrections: keyed(v.array(correctionSchema)),
  /** By well id, applied to its zones in order. */
  pickedTops: keyed(v.array(pickedTopSchema)),
  /** By `mnemonicKey`, or by `mappingKey` for the curves of that name that state one unit. */
  curves: keyed(curveMappingSchema),
  /** The depth unit of files that state none. */
  depthUnit: v.optional(v.picklist(['m', 'ft']), 'm'),
  /** By file: where that is not so. */
  fileDepthUnits: keyed(v.picklist(['m', 'ft'])),
  /** By well id: its files, best first. */
  runOrder: keyed(v.array(v.string())),
  /** By well id: whether runs that share its name but disagree are one well. */
  mergeAnswers: keyed(v.boolean()),
  /** By the `wellKey` of a name in a table: the id of the well that it means. */
  wellAliases: keyed(v.string()),
  flagLimits: v.optional(
    v.object({
      /** Inches over bit size. */
      washout: v.optional(positive, 2.5),
      /** g/cm3, either way. */
      densityCorrection: v.optional(positive, 0.15),
      /** Metres of one unchanging value. */
      flatLine: v.optional(positive, 5),
    }),
    {},
  ),
  normalisation: v.optional(
    v.nullable(
      v.object({
        /** A well id. */
        keyWell: v.string(),
        curves: v.array(v.string()),
        /** The level of zones to match one by one; null matches whole wells. */
        level: v.nullable(v.string()),
      }),
    ),
    null,
  ),
});

/** Every choice that turns files into a field. Plain JSON. */
export type FieldSettings = v.InferOutput<typeof fieldSettingsSchema>;
export type CurveMapping = v.InferOutput<typeof curveMappingSchema>;
export type PickedTop = v.InferOutput<typeof pickedTopSchema>;
export type Correction = v.InferOutput<typeof correctionSchema>;

export const DEFAULT_FIELD_SETTINGS: FieldSettings = v.parse(fieldSettingsSchema, {});

/** An entry of a record keyed by users' text, where `constructor` is a name like any other. */
export function entryOf<Value>(record: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Settings from a JSON file. What it leaves out takes its default. */
export function settingsFromText(text: string, file: string): FieldSettings {
  const strict = v.strictObject(fieldSettingsSchema.entries);
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), strict), text);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Refusal(`these are not field settings: ${path ? `at ${path}, ` : ''}${issue.message}`, { file });
}
