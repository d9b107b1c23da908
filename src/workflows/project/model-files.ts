import type { Model } from '../model.ts';
import { modelFromText, modelToText } from '../model-file.ts';

export function writeModelFile(model: Model): Uint8Array {
  return new TextEncoder().encode(modelToText(model));
}

export function readModelFile({ file, name }: { file: Uint8Array; name: string }): Model {
  // A browser decodes no shared memory, hence the copy.
  return modelFromText(new TextDecoder().decode(file.slice()), name);
}
