import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wellOf } from '../features/wells.test-support.ts';
import { modelFromText, modelToText } from './model-file.ts';
import { predictWell } from './predict.ts';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8');

// Released samples: between them they use every kind of classifier and each recipe's features. Never make them again.
const SAMPLES = ['robust', 'live', 'rfe-symmetric', 'robust-symmetric', 'manifold-svm', 'baseline-forest'];
const { depth, logs, tvd, location, zones, expected } = JSON.parse(fixture('version-1-simulated-well.json'));
const readings = Object.fromEntries(
  Object.entries(logs).map(([key, values]) => [key, values.map((value) => value ?? NaN)]),
);
const well = wellOf(depth, readings, { tvd: tvd && Float32Array.from(tvd), location, zones });

test.each(SAMPLES)(
  'the released %s model opens, gives the same probabilities, and saves as it was',
  (name) => {
    const model = modelFromText(fixture(`version-1-${name}.json`));
    const { probabilities } = predictWell(model, well);
    expect(Array.from(probabilities).filter((_, at) => at % 7 === 0)).toEqual(
      expected[name].map((share) => expect.closeTo(share, 4)),
    );
    expect(modelFromText(modelToText(model))).toEqual(model);
  },
);

const sample = fixture('version-1-robust.json');
const changed = (change) => {
  const json = JSON.parse(sample);
  change(json);
  return JSON.stringify(json);
};

test.each([
  ['another file', '~Version', /not a Lithoscope model/],
  ['half a file', sample.slice(0, 5000), /cut short/],
  ['a later format', changed((json) => (json.version = 2)), /format 2/],
  [
    'an unknown feature',
    changed((json) => (json.features.specs[0] = { kind: 'aura', curve: 'GR' })),
    /aura\(GR\)/,
  ],
  ['a missing part', changed((json) => delete json.decision), /damaged at decision/],
  [
    'trees that read columns it lacks',
    changed((json) => (json.features.specs.length = 1)),
    /tree is malformed/,
  ],
  ['trees that are cut short', changed((json) => json.classifier.shapes.push([3, 0, 1])), /cut short/],
  ['an absurd size', changed((json) => json.classifier.shapes.push([1e9, 0, 1])), /too many nodes/],
])('refuses %s, naming the file', (_, text, cause) => {
  expect(() => modelFromText(text, 'm.json')).toThrow(cause);
  expect(() => modelFromText(text, 'm.json')).toThrow(/^m\.json: /);
});

test.each(['force-2020', 'force-2020-live'])(
  'the bundled %s model is small, credited and on logs only',
  (name) => {
    const text = readFileSync(`public/models/${name}.json`, 'utf8');
    expect(text.length).toBeLessThan(3e6);
    expect(modelFromText(text)).toMatchObject({
      credit: expect.stringMatching(/FORCE 2020.*CC BY/),
      options: { logsOnly: true, live: name.endsWith('live') },
    });
  },
);
