import { Refusal } from '../../base/refusal.ts';
import { comparableValues } from '../../features/electrofacies.ts';
import { kMeans } from '../../manifold/k-means.ts';
import { distinctRows } from '../../manifold/landmarks.ts';
import { pointsOf, spreadRows, takeRows } from '../../manifold/points.ts';
import type { PreparedWell } from '../../wells/field.ts';
import {
  applyStep,
  clustersAt,
  countClusters,
  type Facies,
  type FaciesLook,
  type FaciesShape,
  type FaciesStep,
  plainLook,
  type WellPlaces,
} from './facies.ts';
import { MOST_CLUSTERS, orderCurve } from './fit-electrofacies.ts';

/** Wells, and where their rows lie in the shape's embedding. */
export interface PlacedWells {
  shape: FaciesShape;
  wells: PreparedWell[];
  places: WellPlaces[];
}

export type FaciesEdit = { merge: number[] } | { split: number };

const SPLIT_ROWS = 8000;

/** The step that merges clusters, or splits one in two, and numbers them all in physical order again. */
export function planStep({ edit, ...placed }: PlacedWells & { edit: FaciesEdit }): FaciesStep {
  const { shape, wells, places } = placed;
  const count = countClusters(shape);
  const clusters = places.map((ofWell) => clustersAt(shape, ofWell));
  const draft: FaciesStep =
    'merge' in edit
      ? {
          split: null,
          to: [...Array(count).keys()].map((cluster) =>
            edit.merge.includes(cluster) ? edit.merge[0] : cluster,
          ),
        }
      : { split: halve(edit.split, count, clusters, places), to: [...Array(count + 1).keys()] };

  const sums = new Float64Array(count + 1);
  const sizes = new Float64Array(count + 1);
  wells.forEach((well, at) => {
    applyStep(clusters[at], places[at], draft);
    const levels = comparableValues(well, orderCurve(shape.electrofacies.curves));
    clusters[at].forEach((cluster, row) => {
      if (cluster < 0 || Number.isNaN(levels[row]) || places[at].lacksCurves[row]) return;
      sums[cluster] += levels[row];
      sizes[cluster]++;
    });
  });
  const level = (cluster: number): number =>
    sizes[cluster] > 0 ? sums[cluster] / sizes[cluster] : Number.MAX_VALUE;
  const order = [...new Set(draft.to)].sort((a, b) => level(a) - level(b));
  return { ...draft, to: draft.to.map((cluster) => order.indexOf(cluster)) };
}

function halve(
  cluster: number,
  count: number,
  clusters: Int16Array[],
  places: WellPlaces[],
): FaciesStep['split'] {
  if (count >= MOST_CLUSTERS) throw new Refusal(`There can be at most ${MOST_CLUSTERS} clusters.`);
  const pairs: number[] = [];
  places.forEach(({ x, y }, at) => {
    for (let row = 0; row < x.length; row++) if (clusters[at][row] === cluster) pairs.push(x[row], y[row]);
  });
  const positions = takeRows(pointsOf(pairs, 2), spreadRows(pairs.length / 2, SPLIT_ROWS));
  if (distinctRows(positions).length < 2)
    throw new Refusal(`Cluster ${cluster + 1} cannot be split: its rows are all alike.`);
  return { cluster, centroids: kMeans(positions, 2, 1).centroids };
}

/** A merged cluster looks as its first named part did. A split's new half keeps the name, in an unused colour. */
export function withStep({ shape, looks }: Facies, step: FaciesStep): Facies {
  const before = step.split
    ? [...looks, { ...unusedLook(looks), name: looks[step.split.cluster].name }]
    : looks;
  const edited = { ...shape, steps: [...shape.steps, step] };
  return {
    shape: edited,
    looks: Array.from({ length: countClusters(edited) }, (_, cluster) => {
      const parts = before.filter((_look, old) => step.to[old] === cluster);
      return parts.find(({ name }) => name) ?? parts[0];
    }),
  };
}

function unusedLook(looks: FaciesLook[]): FaciesLook {
  const candidates = [...Array(looks.length + 1).keys()].map(plainLook);
  return (
    candidates.find(({ colour }) => looks.every((look) => look.colour !== colour)) ?? plainLook(looks.length)
  );
}
