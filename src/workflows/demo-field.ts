import type { FieldSettings } from '../wells/field-settings.ts';
import { SIMULATED_LABEL, simulateField } from '../wells/simulate/simulate-field.ts';

/** Eight simulated wells, of which six are labelled. */
export function demoField(): ReturnType<typeof simulateField> & { settings: Partial<FieldSettings> } {
  return { ...simulateField({ wells: 8, labelled: 6 }), settings: { labelColumn: SIMULATED_LABEL } };
}
