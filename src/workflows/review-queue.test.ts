import { range } from 'd3';
import { expect, it } from 'vitest';
import { FORCE_SCHEME, schemeFromLabels } from '../wells/schemes.ts';
import { REVIEW_REASONS, reviewQueue } from './review-queue.ts';

const scheme = schemeFromLabels(['Sandstone', 'Shale']);
const [CALLED_SHALE, CALLED_COAL] = ['Shale', 'Coal'].map((name) =>
  FORCE_SCHEME.classes.findIndex((rock) => rock.name === name),
);

/** 200 m of confidently called shale, a row a metre. */
function reviewed(id = 'W') {
  const well = { id, depth: Float64Array.from(range(200)), labels: new Int16Array(200).fill(-1) };
  const prediction = {
    scheme: FORCE_SCHEME,
    calls: new Int16Array(200).fill(CALLED_SHALE),
    confidence: new Float32Array(200).fill(0.95),
    novelty: new Float32Array(200),
  };
  return { well, prediction, settled: [] };
}

const queueOf = (wells, reasons = REVIEW_REASONS) => reviewQueue({ wells, scheme, reasons, limit: 100 });
const brief = (items) => items.map(({ reason, top, base }) => `${reason} ${top} ${base}`);

it('finds each kind of interval, the strongest first, and nothing else', () => {
  const one = reviewed();
  one.well.labels.fill(1, 0, 50).fill(0, 10, 14);
  one.prediction.novelty.fill(0.8, 100, 104);
  one.prediction.confidence.fill(0.4, 150, 154);
  expect(brief(queueOf([one]))).toEqual(['disputed 9.5 13.5', 'novel 99.5 103.5', 'uncertain 149.5 153.5']);
  expect(brief(queueOf([one], ['novel']))).toEqual(['novel 99.5 103.5']);
});

it('skips what is settled, what has no call, and calls of a class that the labels lack', () => {
  const one = reviewed();
  one.prediction.confidence.fill(0.3, 20, 30);
  one.prediction.calls.fill(-1, 20, 22).fill(CALLED_COAL, 60, 70);
  one.well.labels.fill(0, 60, 70);
  one.settled.push({ top: 25, base: 40 });
  expect(brief(queueOf([one]))).toEqual(['uncertain 21.5 24.5']);
});

it('cuts a thick doubtful bed into pieces that do not overlap, and lets another well in early', () => {
  const [thick, thin] = [reviewed('thick'), reviewed('thin')];
  thick.prediction.confidence.fill(0.3, 0, 100);
  thin.prediction.confidence.fill(0.4, 0, 5);
  const items = queueOf([thick, thin]);
  expect(items[1].wellId).toBe('thin');
  expect(items.filter(({ wellId }) => wellId === 'thick').map(({ top, base }) => [top, base])).toEqual(
    range(-0.5, 99, 5).map((top) => [top, top + 5]),
  );
});
