import { type JobContext, quietContext } from '../base/pool.ts';
import { DEFAULT_FIELD_SETTINGS } from '../wells/field-settings.ts';
import { SIMULATED_LABEL, type SimulationOptions, simulateField } from '../wells/simulate/simulate-field.ts';
import { type PreparedField, prepareField } from './prepare-field.ts';

/** Simulated wells, prepared, with their labels in FORCE's scheme. */
export function simulatedField(
  options: Partial<SimulationOptions> = {},
  context: JobContext = quietContext,
): Promise<PreparedField> {
  const { wells, tables } = simulateField(options);
  return prepareField(
    { runs: wells, tables, settings: { ...DEFAULT_FIELD_SETTINGS, labelColumn: SIMULATED_LABEL } },
    context,
  );
}
