import { medianStep, runStarts } from './depth-runs.ts';

/** Where a well has one kind of data. */
export interface Coverage {
  /** Of the well's rows. */
  share: number;
  /** [top, base] in metres. Holes too thin to see on a map of the whole well are bridged. */
  spans: [number, number][];
}

const MAP_RESOLUTION = 1000;

/** Returns a function that measures columns of the well with these depths. A value under `least` is missing. */
export function coverageMeter(depth: Float64Array): (values: ArrayLike<number>, least?: number) => Coverage {
  const step = medianStep(depth);
  const starts = runStarts(depth, step);
  const thinnest = (depth[depth.length - 1] - depth[0]) / MAP_RESOLUTION;
  return (values, least = -Infinity) => {
    const spans: [number, number][] = [];
    let present = 0;
    for (let run = 1; run < starts.length; run++) {
      const end = starts[run];
      for (let row = starts[run - 1]; row < end; row++) {
        const first = row;
        while (row < end && values[row] >= least) row++;
        if (row === first) continue;
        present += row - first;
        const last = spans.at(-1);
        if (last && depth[first] - last[1] < thinnest) last[1] = depth[row - 1] + step;
        else spans.push([depth[first], depth[row - 1] + step]);
      }
    }
    return { share: present / depth.length, spans };
  };
}
