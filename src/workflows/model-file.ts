import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { FEATURE_KINDS } from '../features/build-features.ts';
import { featureName, featureSetSchema } from '../features/feature-set.ts';
import { crossplotsSchema } from '../features/novelty.ts';
import { restoreClassifier, storeClassifier, storedClassifierSchema } from '../learn/stored-classifier.ts';
import { schemeSchema } from '../wells/field-settings.ts';
import type { Model } from './model.ts';
import { BOUNDED_CURVES } from './rock-bounds.ts';
import { trainOptionsSchema } from './train-options.ts';

const FORMAT = 'lithoscope-model';
const VERSION = 1;

const numbers = v.array(v.number());
const positive = v.pipe(v.number(), v.gtValue(0));

const scoresSchema = v.object({
  ...v.entriesFromList(['rows', 'accuracy', 'weightedF1', 'macroF1', 'balancedAccuracy'], v.number()),
  ...v.entriesFromList(['boundaryF1', 'penalty'], v.nullable(v.number())),
  confusion: v.array(numbers),
  uncalled: numbers,
  classes: v.array(v.object(v.entriesFromList(['precision', 'recall', 'f1', 'support'], v.number()))),
});

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const storedModelSchema = v.object({
  credit: v.string(),
  scheme: schemeSchema,
  options: trainOptionsSchema,
  heldOut: v.nullable(
    v.object({
      kind: v.picklist(['wells', 'blocks', 'random']),
      scores: scoresSchema,
      wells: v.array(v.object({ name: v.string(), rows: v.number(), weightedF1: v.number() })),
    }),
  ),
  trainedOn: v.array(
    v.object({
      name: v.string(),
      fingerprint: v.string(),
      intervals: v.optional(v.array(v.object({ top: v.number(), base: v.number() }))),
    }),
  ),
  usableCurves: v.array(v.string()),
  features: featureSetSchema,
  decision: v.object({
    classWeights: v.array(positive),
    temperature: positive,
    gains: v.array(positive),
    leastRisk: v.boolean(),
  }),
  bounds: v.array(
    v.object({ code: v.number(), curve: v.picklist(BOUNDED_CURVES), least: v.number(), most: v.number() }),
  ),
  crossplots: crossplotsSchema,
  classifier: storedClassifierSchema,
});

export function modelToText(model: Model): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    ...model,
    classifier: storeClassifier(model.classifier),
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function modelFromText(text: string, file?: string): Model {
  const refusal = (cause: string): Refusal => new Refusal(cause, { file });
  const json = parseJson(text);
  if (!v.is(envelopeSchema, json)) throw refusal('This is not a Lithoscope model file, or it is cut short.');
  if (json.version !== VERSION) {
    throw refusal(
      `This model is in format ${json.version}, and this release reads format ${VERSION}. Update Lithoscope.`,
    );
  }
  const parsed = v.safeParse(storedModelSchema, json, { abortEarly: true });
  if (!parsed.success) throw refusal(`The model file is damaged at ${v.getDotPath(parsed.issues[0])}.`);
  const { features, scheme, classifier } = parsed.output;
  const unknown = features.specs.find(({ kind }) => !FEATURE_KINDS.has(kind));
  if (unknown)
    throw refusal(
      `The model uses the feature ${featureName(unknown)}, which this release does not have. Update Lithoscope.`,
    );
  try {
    return {
      ...parsed.output,
      classifier: restoreClassifier(classifier, features.specs.length, scheme.classes.length),
    };
  } catch (error) {
    throw refusal(`The model file is damaged: ${(error as Error).message}.`);
  }
}
