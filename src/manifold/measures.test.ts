import { kmeans } from 'ml-kmeans';
import { expect, test } from 'vitest';
import { makeBlobs } from './blobs.test-support.ts';
import { measureGroups, trustworthiness } from './cluster-quality.ts';
import { kMeans } from './k-means.ts';
import { fitPca, projectPca } from './pca.ts';
import { nestedRows, pointsFromColumns, pointsOf } from './points.ts';
import { fitScaler, scaleColumns } from './scaler.ts';

// The expected figures for these columns are scikit-learn's.
const columns = [
  (i) => Math.sin(i * i),
  (i) => 2 * Math.cos(1.7 * i) + Math.sin(i * i),
  (i) => Math.sin(0.37 * i),
].map((formula) => Float32Array.from({ length: 60 }, (_, i) => formula(i)));
const points = pointsFromColumns(columns);
const plane = pointsFromColumns(columns.slice(0, 2));

test('trustworthiness', () => {
  expect(trustworthiness(points, plane, Infinity, 5)).toBeCloseTo(0.93903846, 7);
});

test('the Davies-Bouldin index', () => {
  const groups = columns[0].map((x, row) => Number(columns[1][row] > 0) + Number(x > 0.5));
  expect(measureGroups(plane, groups, 3).index).toBeCloseTo(1.09209228, 6);
});

test('principal components', () => {
  const pca = fitPca(points);
  const near = (values) => values.map((value) => expect.closeTo(value, 5));
  expect(pca.variance).toEqual(near([0.80193052, 0.12562436, 0.07244513]));
  expect(pca.loadings[0]).toEqual(near([0.25535624, 0.96666964, 0.01852008]));
  expect([...projectPca(pca, points).values.subarray(2, 4)]).toEqual(near([0.79491721, 0.3823981]));
});

test('scatter and separation leave out rows without a group, and groups without rows', () => {
  const positions = pointsOf([0, 1, 0, -1, 10, 2, 10, -2, 99, 99], 2);
  expect(measureGroups(positions, [0, 0, 2, 2, -1], 3)).toEqual({
    scatter: [1, NaN, 2],
    separation: 10,
    index: 0.3,
  });
});

test('K-means finds the centroids that ml-kmeans settles on, and its index is least at the true count', () => {
  const blobs = makeBlobs(400, 2, 4);
  const rows = nestedRows(blobs);
  const rounded = (values) => values.map((value) => value.toFixed(3)).sort();
  expect(rounded(kMeans(blobs, 4, 1).centroids)).toEqual(
    rounded(kmeans(rows, 4, { initialization: rows.slice(0, 4) }).centroids.flat()),
  );
  const indices = [2, 3, 4, 5, 6, 7].map((k) => kMeans(blobs, k, 1).index);
  expect(indices.indexOf(Math.min(...indices))).toBe(2);
});

test('a spike does not set the scale, a constant scales to zero, and missing stays missing', () => {
  const spiky = Array.from({ length: 1000 }, (_, row) => (row === 0 ? 1e9 : row % 2));
  const scaler = fitScaler([spiky, spiky.map(() => 7)]);
  expect(scaler.spread).toEqual([expect.closeTo(0.5, 3), 0]);
  expect([
    ...scaleColumns(scaler, [
      [1e9, NaN],
      [NaN, 7],
    ]).values,
  ]).toEqual([8, NaN, NaN, 0]);
});
