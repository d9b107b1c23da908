import { sharedArray } from '../base/shared-array.ts';
import type { SurveyStation } from './well-tables.ts';

type Station = Pick<SurveyStation, 'depth' | 'inclination' | 'azimuth'>;

const RADIANS = Math.PI / 180;

/** Vertical depth gained `along` metres past `upper`, on the circular arc that joins it to `lower`. */
function descent(upper: Station, lower: Station, along: number): number {
  const [from, to] = [upper.inclination * RADIANS, lower.inclination * RADIANS];
  const turn = (lower.azimuth - upper.azimuth) * RADIANS;
  const length = lower.depth - upper.depth;
  const dogleg =
    2 *
    Math.asin(
      Math.sqrt(Math.sin((to - from) / 2) ** 2 + Math.sin(from) * Math.sin(to) * Math.sin(turn / 2) ** 2),
    );
  if (!(dogleg > 1e-6)) return along * Math.cos(from);
  const angle = (dogleg * along) / length;
  const cosine =
    (Math.sin(dogleg - angle) * Math.cos(from) + Math.sin(angle) * Math.cos(to)) / Math.sin(dogleg);
  return (length / dogleg) * Math.tan(angle / 2) * (Math.cos(from) + cosine);
}

/**
 * True vertical depth below the depth reference at each ascending measured depth, by minimum curvature. The
 * hole starts vertical at depth 0 unless a station says otherwise, and runs straight past the last station.
 */
export function tvdFromSurvey(survey: readonly Station[], depth: Float64Array): Float32Array {
  const sorted = survey.toSorted((a, b) => a.depth - b.depth);
  const stations = sorted[0].depth > 0 ? [{ depth: 0, inclination: 0, azimuth: 0 }, ...sorted] : sorted;
  const tvd = sharedArray(Float32Array, depth.length);
  let station = 0;
  let stationTvd = stations[0].depth;
  for (let row = 0; row < depth.length; row++) {
    for (; station + 1 < stations.length && stations[station + 1].depth <= depth[row]; station++) {
      const [upper, lower] = [stations[station], stations[station + 1]];
      if (lower.depth > upper.depth) stationTvd += descent(upper, lower, lower.depth - upper.depth);
    }
    const upper = stations[station];
    tvd[row] = stationTvd + descent(upper, stations[station + 1] ?? upper, depth[row] - upper.depth);
  }
  return tvd;
}
