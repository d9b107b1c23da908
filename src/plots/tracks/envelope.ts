import type { Bands } from './bands.ts';

/** A curve over bands. All but `missing` are NaN where a band holds no value. */
export interface Envelope {
  lows: Float64Array;
  highs: Float64Array;
  means: Float64Array;
  /** How many of the band's samples are missing. */
  missing: Uint32Array;
}

const BLOCK_ROWS = 16;
/** Per block: least, greatest, sum, and one more than the count of values, so that 0 is a block not yet read. */
const blockSummaries = new WeakMap<Float32Array, Float64Array>();

function summariseBlock(values: Float32Array, first: number, blocks: Float64Array, at: number): void {
  blocks.set([Infinity, -Infinity, 0, 1], at);
  for (let row = first; row < first + BLOCK_ROWS; row++) {
    if (Number.isNaN(values[row])) continue;
    blocks[at] = Math.min(blocks[at], values[row]);
    blocks[at + 1] = Math.max(blocks[at + 1], values[row]);
    blocks[at + 2] += values[row];
    blocks[at + 3]++;
  }
}

/**
 * Keeps each band's least and greatest value, so that a one-sample spike shows at any zoom. Far out, whole
 * blocks of rows are summarised as they first come into view, and not read again.
 */
export function envelopeOf(
  values: Float32Array,
  { count, starts }: Pick<Bands, 'count' | 'starts'>,
): Envelope {
  const isFarOut = starts[count] - starts[0] > 2 * BLOCK_ROWS * count;
  if (isFarOut && !blockSummaries.has(values)) {
    blockSummaries.set(values, new Float64Array(4 * Math.floor(values.length / BLOCK_ROWS)));
  }
  const blocks = blockSummaries.get(values);
  const lows = new Float64Array(count);
  const highs = new Float64Array(count);
  const means = new Float64Array(count);
  const missing = new Uint32Array(count);
  for (let band = 0; band < count; band++) {
    const end = starts[band + 1];
    let low = Infinity;
    let high = -Infinity;
    let sum = 0;
    let present = 0;
    for (let row = starts[band]; row < end; ) {
      if (blocks && row % BLOCK_ROWS === 0 && row + BLOCK_ROWS <= end) {
        const at = 4 * (row / BLOCK_ROWS);
        if (blocks[at + 3] === 0) summariseBlock(values, row, blocks, at);
        if (blocks[at] < low) low = blocks[at];
        if (blocks[at + 1] > high) high = blocks[at + 1];
        sum += blocks[at + 2];
        present += blocks[at + 3] - 1;
        row += BLOCK_ROWS;
        continue;
      }
      const value = values[row++];
      if (Number.isNaN(value)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
      sum += value;
      present++;
    }
    lows[band] = present ? low : NaN;
    highs[band] = present ? high : NaN;
    means[band] = sum / present;
    missing[band] = end - starts[band] - present;
  }
  return { lows, highs, means, missing };
}
