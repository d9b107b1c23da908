import type { LayoutAxis } from 'plotly.js';
import { formatComparable } from '../../features/electrofacies.ts';
import { familyById } from '../../wells/families.ts';
import type { Span } from './cloud.ts';

export interface Axis {
  title: string;
  /** The values are base-10 logarithms, and are labelled as what they are the logarithms of. */
  logarithmic?: boolean;
  reversed?: boolean;
  /** Without it, the axis fits its values. */
  span?: Span;
}

/** The axis for a curve's `comparableValues`. */
export function curveAxis(key: string): Axis {
  const family = familyById(key);
  return { title: family ? `${key} (${family.unit})` : key, logarithmic: family?.logarithmic };
}

export function plotlyAxis({ title, logarithmic, reversed }: Axis, [low, high]: Span): Partial<LayoutAxis> {
  const axis: Partial<LayoutAxis> = {
    type: 'linear',
    title: { text: title },
    range: reversed ? [high, low] : [low, high],
  };
  if (!logarithmic) return axis;
  const multiples = high - low > 3 ? [1] : high - low > 1 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9];
  const decades = Array.from(
    { length: Math.min(20, Math.ceil(high - low) + 1) },
    (_, turn) => Math.floor(low) + turn,
  );
  const tickvals = decades.flatMap((decade) => multiples.map((multiple) => decade + Math.log10(multiple)));
  return { ...axis, tickvals, ticktext: tickvals.map((value) => formatComparable(value, { logarithmic })) };
}
