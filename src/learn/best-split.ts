import { BINS } from './bin-edges.ts';
import { gradientOf, HESSIAN_SPAN, hessianOf } from './histogram.ts';

/** Regularisation in a block's integer units. */
export interface SplitLimits {
  l2: number;
  minHessian: number;
  minGain: number;
}

export interface Split {
  /** Second-order gain over the unsplit node. */
  gain: number;
  /** Position among the block's features. */
  feature: number;
  /** Bins 1 to this go left. */
  bin: number;
  missingLeft: boolean;
  /** Packed sums of the left child. */
  leftSums: number;
}

/** The split with the greatest gain, trying missing values on each side; null where none is allowed. */
export function bestSplit(
  histogram: Float64Array,
  sums: number,
  edgeCounts: Uint8Array,
  { l2, minHessian, minGain }: SplitLimits,
): Split | null {
  const gradient = gradientOf(sums);
  const hessian = hessianOf(sums);
  const maxHessian = hessian - minHessian;
  if (maxHessian < minHessian) return null;
  const unsplit = (gradient * gradient) / (hessian + l2);
  let best = unsplit + minGain;
  let bestCell = -1;
  let bestSums = 0;
  let bestSide = 0;

  for (let feature = 0; feature < edgeCounts.length; feature++) {
    const first = feature * BINS;
    const missing = histogram[first];
    if (missing === sums) continue;
    // With missing values on the right, the last bin is a candidate too: present against missing.
    for (let side = 0, last = first + edgeCounts[feature] + 1; side < 2; side++, last--) {
      let left = side * missing;
      for (let cell = first + 1; cell <= last; cell++) {
        left += histogram[cell];
        const leftGradient = gradientOf(left);
        const leftHessian = left - leftGradient * HESSIAN_SPAN;
        const rightGradient = gradient - leftGradient;
        const leftCost = leftHessian + l2;
        const rightCost = hessian - leftHessian + l2;
        // Multiplied out, since a division per bin would be most of the time.
        const scaled = leftGradient * leftGradient * rightCost + rightGradient * rightGradient * leftCost;
        if (scaled <= best * leftCost * rightCost) continue;
        if (leftHessian < minHessian || leftHessian > maxHessian || left === bestSums) continue;
        best = scaled / (leftCost * rightCost);
        bestCell = cell;
        bestSums = left;
        bestSide = side;
      }
      if (missing === 0) break;
    }
  }
  if (bestCell < 0) return null;

  const bin = bestCell % BINS;
  const sawMissing = histogram[bestCell - bin] !== 0;
  // Where the node saw no missing value, later ones follow the majority.
  const missingLeft = sawMissing ? bestSide === 1 : 2 * hessianOf(bestSums) > hessian;
  return { gain: best - unsplit, feature: (bestCell - bin) / BINS, bin, missingLeft, leftSums: bestSums };
}
