import { lasFile } from '../src/formats/write/las.ts';
import { simulateField } from '../src/wells/simulate/simulate-field.ts';

/** A simulated well with a row every 0.25 m, as a LAS header and its lines. */
export function simulatedLas(number: number) {
  const well = simulateField({ wells: number, metres: 200, step: 0.25, missingRuns: false }).wells[
    number - 1
  ];
  const text = Buffer.concat([...lasFile(well).chunks]).toString();
  const start = text.indexOf('\n', text.indexOf('~A')) + 1;
  return {
    text,
    header: text.slice(0, start),
    rows: text.slice(start).split(/(?<=\n)/),
    depth: well.index.values,
  };
}
