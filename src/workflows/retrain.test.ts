import { expect, it } from 'vitest';
import { quietContext } from '../base/pool.ts';
import { withoutCorrections } from '../wells/corrections.ts';
import { DEFAULT_FIELD_SETTINGS } from '../wells/field-settings.ts';
import { schemeFromLabels } from '../wells/schemes.ts';
import { SIMULATED_LABEL, simulateField } from '../wells/simulate/simulate-field.ts';
import { predictWell } from './predict.ts';
import { prepareField } from './prepare-field.ts';
import { compareCalls, retrain } from './retrain.ts';
import { trainModel } from './train.ts';
import { DEFAULT_TRAIN_OPTIONS } from './train-options.ts';

it('compares calls by class, whatever the order of two schemes', () => {
  const scheme = schemeFromLabels(['Sandstone', 'Shale']);
  const reversed = { ...scheme, classes: scheme.classes.toReversed() };
  const { wells, swaps } = compareCalls(
    [{ id: 'W', name: 'W', depth: Float64Array.of(0, 0.5, 1, 1.5, 2) }],
    [{ wellId: 'W', scheme, calls: Int16Array.of(0, 0, 0, 1, -1) }],
    [{ wellId: 'W', scheme: reversed, calls: Int16Array.of(1, 0, 0, 0, -1) }],
  );
  expect([...wells[0].rows]).toEqual([1, 2]);
  expect(swaps).toEqual([{ from: 'Sandstone', to: 'Shale', metres: 1 }]);
});

it('learns a correction, by training again where the wells are at hand and by fine-tuning where not', async () => {
  const { wells: runs, tables } = simulateField({ wells: 3, metres: 70 });
  const prepare = (corrections) =>
    prepareField(
      { runs, tables, settings: { ...DEFAULT_FIELD_SETTINGS, labelColumn: SIMULATED_LABEL, corrections } },
      quietContext,
    );
  const plain = await prepare({});
  const model = await trainModel(
    { field: plain, options: { ...DEFAULT_TRAIN_OPTIONS, recipe: 'baseline', effort: 'quick' } },
    quietContext,
  );
  const { id, depth, labels } = plain.wells[0];
  const field = await prepare({ [id]: [{ top: depth[200], base: depth[400], label: 'Basalt' }] });
  expect(withoutCorrections(field.wells[0]).labels).toEqual(labels);

  const input = { model, before: plain.wells.map((well) => predictWell(model, well)), minimumBed: 0 };
  for (const [wells, expected] of [
    [field.wells, 'trained'],
    [field.wells.slice(0, 1), 'fine-tuned'],
  ]) {
    const { method, changes } = await retrain({ ...input, field: { ...field, wells } }, quietContext);
    expect(method).toBe(expected);
    expect(changes.swaps[0].to).toBe('Basalt');
    expect(
      changes.wells.find((well) => well.id === id).rows.filter((row) => row >= 200 && row < 400).length,
    ).toBeGreaterThan(100);
  }
}, 60_000);
