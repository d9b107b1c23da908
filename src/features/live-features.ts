// Features for a well that is still being drilled, which read nothing below their own row.
import { type FeatureKind, seriesKind } from './feature-kind.ts';
import { fillMean, fillSpread } from './scale-features.ts';

/** No feature of a live model reads further above its row than this, in metres. */
export const LIVE_REACH = 65;

/** An earlier reading is the mean over this many metres. */
const EARLIER_METRES = 2;

export const LIVE_KINDS: Record<string, FeatureKind> = {
  /** The standard deviation over the `size` metres above; missing until the sensor has reached the row. */
  'trailing-spread': seriesKind((column, input) => {
    const { frame, rows, values, size } = input;
    fillSpread(column, input, frame.window(size, 0));
    for (let at = 0; at < rows.length; at++) if (Number.isNaN(values[rows[at]])) column[at] = NaN;
  }),
  /** The reading `size` metres above, which a sensor no further than that behind the bit has already given. */
  earlier: {
    ...seriesKind((column, input) => {
      const { frame, size } = input;
      const { from } = frame.window(size + EARLIER_METRES, 0);
      fillMean(column, input, { from, to: frame.window(size, 0).from });
    }),
    outlivesLag: true,
  },
};
