import { normal, seededRandom } from '../base/random.ts';
import { type Points, pointsOf } from './points.ts';

/** Row `r` belongs to blob `r % blobs`. The blobs have unit deviation and lie far apart. */
export function makeBlobs(rows: number, dimensions: number, blobs: number, seed = 1): Points {
  const random = seededRandom(seed);
  const values = Array.from({ length: rows * dimensions }, (_, at) => {
    const blob = Math.floor(at / dimensions) % blobs;
    const centre = 12 * ((blob >> ((at % dimensions) % 3)) & 1);
    return Math.round(1000 * (centre + normal(random))) / 1000;
  });
  return pointsOf(values, dimensions);
}
