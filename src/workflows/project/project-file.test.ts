import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quietContext } from '../../base/pool.ts';
import { Refusal } from '../../base/refusal.ts';
import { predictWell } from '../predict.ts';
import { prepareField } from '../prepare-field.ts';
import { readModelFile } from './model-files.ts';
import { readProjectFile, writeProjectFile } from './project-file.ts';

// Saved by release 0.1.0, from simulated wells. Every later release must open it: never write it again.
const SAMPLE = readFileSync(new URL('fixtures/version-1.lithoscope', import.meta.url));
const VERSION_AT = 'Lithoscope project\n'.length;

const read = (bytes) => readProjectFile({ blob: new Blob([bytes]), file: 'a.lithoscope' }, quietContext);

async function changed(change) {
  const { project } = await read(SAMPLE);
  return writeProjectFile({ name: 'Changed', project: { ...project, ...change(project) } }, quietContext);
}

test('opens the first release’s sample, whose model still calls its wells', async () => {
  const { name, project } = await read(SAMPLE);
  expect(name).toBe('Simulated sample');
  expect(project.runs.map((run) => [run.name, run.index.values.length])).toEqual([
    ['Simulated 01', 200],
    ['Simulated 02', 200],
  ]);
  const { wells } = await prepareField(project, quietContext);
  expect(wells[0].zones.FORMATION.length).toBeGreaterThan(0);
  const { calls } = predictWell(readModelFile(project.models[0]), wells[0]);
  expect(calls.filter((call, row) => call === wells[0].labels[row]).length).toBeGreaterThan(170);
});

test('gives back what was written, and stores an array that is used twice once', async () => {
  const { project } = await read(SAMPLE);
  const rows = Uint32Array.of(1, 2, 3);
  project.kept = { a: { rows, byWell: new Map([['Ø/1', NaN]]) }, b: rows };
  const again = await read(await writeProjectFile({ name: '=Ødegård', project }, quietContext));
  expect(again).toEqual({ name: '=Ødegård', project });
  expect(again.project.kept.b).toBe(again.project.kept.a.rows);
});

test('refuses another kind of file, and a later format, by name', async () => {
  await expect(read('~Version')).rejects.toThrow('a.lithoscope: This is not a Lithoscope project file');
  await expect(read(gzipSync('DEPTH,GR\n'.repeat(9)))).rejects.toThrow('not a Lithoscope project file');
  const later = gunzipSync(SAMPLE);
  later.writeUInt32LE(2, VERSION_AT);
  await expect(read(gzipSync(later))).rejects.toThrow('A later Lithoscope saved this project (format 2)');
});

test('says where a project is inconsistent', async () => {
  const shortCurve = ({ runs: [run] }) => ({
    runs: [{ ...run, curves: [{ ...run.curves[0], values: new Float64Array(3) }] }],
  });
  await expect(read(await changed(shortCurve))).rejects.toThrow(
    'at runs.0 (A curve is not as long as its depths)',
  );
  await expect(read(await changed(() => ({ settings: { depthUnit: 'yards' } })))).rejects.toThrow(
    'at settings.depthUnit',
  );
  const brokenModel = ({ models: [model] }) => ({ models: [{ ...model, file: model.file.slice(0, 50) }] });
  await expect(read(await changed(brokenModel))).rejects.toThrow(Refusal);
});

test('refuses the file wherever it is cut short or a byte of it is changed', async () => {
  // The first ten bytes are gzip's header, most of which says nothing of the content.
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 10, max: SAMPLE.length - 1 }), fc.boolean(), async (at, isCut) => {
      const damaged = isCut ? SAMPLE.subarray(0, at) : SAMPLE.with(at, SAMPLE[at] ^ 0xff);
      await expect(read(damaged)).rejects.toThrow(Refusal);
    }),
    {
      seed: 1,
      numRuns: 40,
      examples: [
        [SAMPLE.length - 1, true],
        [SAMPLE.length - 6, false],
      ],
    },
  );
});
