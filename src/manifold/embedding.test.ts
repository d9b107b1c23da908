import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { inlinePool, quietContext } from '../base/pool.ts';
import { makeBlobs } from './blobs.test-support.ts';
import { trustworthiness } from './cluster-quality.ts';
import { embeddingSchema, embedManyRows, embedRows, fitEmbedding, METHODS } from './embedding.ts';
import { assignClusters, kMeans } from './k-means.ts';
import { pointsOf, sliceRows } from './points.ts';

describe.each(METHODS)('%s', async (method) => {
  const points = makeBlobs(600, 6, 4);
  const options = { method, seed: 3, landmarks: 300 };
  const embedding = await fitEmbedding(points, options, quietContext);
  const positions = embedRows(embedding, points);
  const { centroids } = kMeans(positions, 4, 1);
  const clusters = assignClusters(centroids, positions);

  test('keeps neighbours together and blobs apart', () => {
    expect(trustworthiness(points, positions)).toBeGreaterThan(method === 'pca' ? 0.9 : 0.95);
    expect(new Set(clusters).size).toBe(4);
    expect(clusters.every((cluster, row) => cluster === clusters[row % 4])).toBe(true);
  });

  test('one seed gives one embedding on any number of threads', async () => {
    const pool = { ...inlinePool, size: 3 };
    expect(await fitEmbedding(points, options, { ...quietContext, pool })).toEqual(embedding);
  });

  test('places a row alike whether saved, alone or among many', async () => {
    const saved = v.parse(embeddingSchema, JSON.parse(JSON.stringify(embedding)));
    expect((await embedManyRows(saved, points, quietContext)).values).toEqual(positions.values);
    expect(embedRows(saved, sliceRows(points, 7, 8)).values).toEqual(sliceRows(positions, 7, 8).values);
  });

  test('places new rows from the columns that they have, and a row with none nowhere', () => {
    const unseen = makeBlobs(41, 6, 4, 9);
    for (let row = 0; row < 40; row++) unseen.values[6 * row + (row % 6)] = NaN;
    unseen.values.fill(NaN, 6 * 40);
    const expected = [...clusters.subarray(0, 40), -1];
    expect([...assignClusters(centroids, embedRows(embedding, unseen))]).toEqual(expected);
  });

  test.each([
    ['five rows', makeBlobs(5, 3, 2)],
    ['one column', makeBlobs(60, 1, 2)],
    [
      'six rows repeated',
      pointsOf(
        Array.from({ length: 30_000 }, (_, at) => at % 12),
        2,
      ),
    ],
  ])('embeds %s', async (_, few) => {
    const placed = embedRows(await fitEmbedding(few, options, quietContext), few);
    expect(placed.values.every(Number.isFinite)).toBe(true);
  });

  test('refuses rows that are all alike', async () => {
    const alike = pointsOf(new Float32Array(300).fill(1), 3);
    await expect(fitEmbedding(alike, options, quietContext)).rejects.toThrow('at least 5 rows that differ');
  });
});

test('UMAP reports its landmarks, and then every row, before it is refined', async () => {
  const sizes = new Set();
  const report = ({ detail }) => sizes.add(`${detail.rows.length} ${detail.positions.length}`);
  await fitEmbedding(makeBlobs(1100, 3, 2), { method: 'umap', seed: 1 }, { ...quietContext, report });
  expect([...sizes]).toEqual(['1000 2000', '1100 2200']);
});
