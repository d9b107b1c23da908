import { expect, test } from 'vitest';
import { withMinimumBed } from './thin-beds.ts';

/** Three classes. Class 2 is always the runner-up. */
function smooth(text, metres, depths = [...text].map((_, row) => row)) {
  const calls = Int16Array.from(text, (digit) => (digit === '.' ? -1 : Number(digit)));
  const probabilities = Float32Array.from(
    [0, 1, 2].flatMap((label) =>
      [...calls].map((call) => (call === label ? 0.6 : label === 2 ? 0.25 : 0.125)),
    ),
  );
  const result = withMinimumBed(
    { calls, probabilities, confidence: new Float32Array(calls.length) },
    Float64Array.from(depths),
    metres,
  );
  return {
    text: [...result.calls].map((call) => (call < 0 ? '.' : call)).join(''),
    confidence: result.confidence,
  };
}

test('a thin bed goes to the likelier neighbour, and takes its probability', () => {
  const { text, confidence } = smooth('0001222', 2);
  expect(text).toBe('0002222');
  expect(confidence[3]).toBe(0.25);
  expect(smooth('00010001100', 2).text).toBe('00000001100');
});

test('beds do not merge across a gap or rows with no call', () => {
  expect(smooth('000.1.000', 3).text).toBe('000.1.000');
  expect(smooth('0001', 2, [0, 1, 2, 50]).text).toBe('0001');
});
