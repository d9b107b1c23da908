import { expect, test } from 'vitest';
import { FORCE_SCHEME, schemeFromLabels } from '../../wells/schemes.ts';
import { corrector } from './corrected-calls.ts';

test("corrections cover the calls, in the model's classes where it has them, and change no prediction", () => {
  const corrections = [
    { top: 2, base: 3, label: 'limestone' },
    { top: 3, base: 4, label: 'Rhyolite' },
    { top: 4, base: 5, label: null },
  ];
  const prediction = { calls: new Int16Array(4), confidence: new Float32Array(4).fill(0.5) };
  const { scheme, correct } = corrector(FORCE_SCHEME, schemeFromLabels(['limestone', 'Gneiss']), corrections);
  const { classes, confidence } = correct({ depth: Float64Array.of(1, 2, 3, 4) }, prediction, corrections);
  expect(Array.from(classes, (position) => scheme.classes[position].name)).toEqual([
    'Sandstone',
    'Limestone',
    'Rhyolite',
    'Sandstone',
  ]);
  expect(scheme.classes).toHaveLength(13);
  expect([...confidence]).toEqual([0.5, NaN, NaN, 0.5]);
  expect([...prediction.calls]).toEqual([0, 0, 0, 0]);
});
