import { expect, test } from 'vitest';
import { adoptScheme, editClass, lumpByRock } from './edit-scheme.ts';
import { DEFAULT_FIELD_SETTINGS, settingsFromText } from './field-settings.ts';
import { findLabelling } from './label-scheme.ts';
import { FORCE_SCHEME } from './schemes.ts';

function labelled(labels, change = {}) {
  const settings = { ...DEFAULT_FIELD_SETTINGS, labelColumn: 'Rock', ...change };
  const { scheme, labels: sourceLabels } = findLabelling(
    [],
    labels.map((label) => ({ label })),
    settings,
  );
  const classOf = (label) => scheme.classes[sourceLabels.find((source) => source.label === label).position];
  return { scheme, sourceLabels, settings, classOf };
}

test('labels and corrections follow a class to its new name and code', () => {
  const labels = ['30000', '65000'];
  const field = labelled(labels, { corrections: { A: [{ top: 0, base: 1, label: 'Shale' }] } });
  const edited = labelled(labels, editClass(field, field.settings, 2, { name: 'Mudrock', code: 7 }));
  expect(edited.classOf('65000')).toMatchObject({ name: 'Mudrock', code: 7 });
  expect(edited.settings.corrections.A[0].label).toBe('Mudrock');
  expect(edited.scheme.penalty).toEqual(FORCE_SCHEME.penalty);
});

test('a class given the name of another is lumped into it, and leaves the matrix', () => {
  const labels = ['70000', '70032'];
  const field = labelled(labels);
  const edited = labelled(labels, editClass(field, field.settings, 6, { name: 'limestone' }));
  expect(edited.classOf('70032').code).toBe(70000);
  expect(edited.scheme.classes).toHaveLength(11);
  expect(edited.scheme.penalty[0][6]).toBe(FORCE_SCHEME.penalty[0][7]);
});

test('spellings lump by rock, and then take the codes of a built-in scheme', () => {
  const labels = ['Sst', 'fine grey sand', 'Claystone, silty', 'No recovery'];
  const field = labelled(labels);
  for (const scheme of [null, field.scheme]) {
    const lumped = labelled(labels, lumpByRock(field.sourceLabels, { ...field.settings, scheme }));
    expect(lumped.scheme.classes.map(({ name }) => name)).toEqual(['No recovery', 'Sandstone', 'Shale']);
    const adopted = labelled(labels, adoptScheme(lumped, lumped.settings, FORCE_SCHEME));
    expect(labels.map((label) => adopted.classOf(label).code)).toEqual([30000, 30000, 65000, 99001]);
  }
});

test('a settings file may be partial, and a mistake in it is named', () => {
  expect(settingsFromText('\ufeff{"depthUnit": "ft"}', 'a.json')).toEqual({
    ...DEFAULT_FIELD_SETTINGS,
    depthUnit: 'ft',
  });
  expect(() => settingsFromText('{"labelShifts": {"A": "2"}}', 'a.json')).toThrow(/^a.json: .*labelShifts.A/);
  expect(() => settingsFromText('{"depthunit": "ft"}', 'a.json')).toThrow(/depthunit/);
  expect(() => settingsFromText('depth', 'a.json')).toThrow(/not field settings/);
});
