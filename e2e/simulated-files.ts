import { lasFile } from '../src/formats/write/las.ts';
import { type SimulationOptions, simulateField } from '../src/wells/simulate/simulate-field.ts';
import type { TestFile } from './helpers.ts';

/** A small simulated field as LAS files, labelled in the curve LITHOLOGY. */
export function simulatedLasFiles(options: Partial<SimulationOptions>): TestFile[] {
  return simulateField({ metres: 200, step: 0.25, ...options }).wells.map((well) => ({
    name: well.file,
    text: Buffer.concat([...lasFile(well).chunks].map((chunk) => Buffer.from(chunk))).toString(),
  }));
}
