import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** The folder of real wells, which is not part of the project. Tests that need it skip without it. */
export const REFERENCE_DATA = resolve(process.env.LITHOSCOPE_DATA ?? '../shared/data');

export const hasReferenceData = existsSync(REFERENCE_DATA);

export function referenceFile(...parts: string[]): string {
  return resolve(REFERENCE_DATA, ...parts);
}
