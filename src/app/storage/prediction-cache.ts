import { sharedCopy } from '../../base/shared-array.ts';
import type { Prediction } from '../../wells/prediction.ts';
import { database } from './database.ts';

// Predictions can always be made again, and are stored only so that a large project reopens quickly. So a
// failure here is no error, and they give way to the project itself when the disk is full.

let hasRoom = true;

/** `source` names all that the prediction came from. */
export async function cachedPrediction(
  projectId: string,
  wellId: string,
  source: string,
): Promise<Prediction | null> {
  const record = await database()
    .then((db) => db.get('predictions', [projectId, wellId]))
    .catch(() => undefined);
  if (record?.source !== source) return null;
  const { calls, probabilities, confidence, novelty } = record.prediction;
  return {
    ...record.prediction,
    calls: sharedCopy(Int16Array, calls),
    probabilities: sharedCopy(Float32Array, probabilities),
    confidence: sharedCopy(Float32Array, confidence),
    novelty: sharedCopy(Float32Array, novelty),
  };
}

export async function cachePrediction(
  projectId: string,
  prediction: Prediction,
  source: string,
): Promise<void> {
  if (!hasRoom) return;
  // IndexedDB takes no shared memory, hence the copies.
  const parts = Object.entries(prediction).map(([name, part]) => [
    name,
    ArrayBuffer.isView(part) ? (part as Int16Array).slice() : part,
  ]);
  const record = { source, prediction: Object.fromEntries(parts) as Prediction };
  await database()
    .then((db) => db.put('predictions', record, [projectId, prediction.wellId]))
    .catch(giveUpCache);
}

/** Frees the space of every project's predictions, and stores no more until the page is loaded again. */
export async function giveUpCache(): Promise<void> {
  hasRoom = false;
  await database()
    .then((db) => db.clear('predictions'))
    .catch(() => {});
}
