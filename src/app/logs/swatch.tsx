import { type ReactNode, useId } from 'react';
import { PATTERN_TILES, patternInk } from '../../plots/tracks/patterns.ts';
import type { LithologyClass } from '../../wells/scheme.ts';

/** A class's colour and pattern, as the tracks draw it. */
export function Swatch({ colour, pattern }: Pick<LithologyClass, 'colour' | 'pattern'>): ReactNode {
  const id = useId();
  const { width, height, path, strokeWidth } = PATTERN_TILES[pattern];
  return (
    <svg
      width={20}
      height={14}
      aria-hidden
      style={{ flex: 'none', background: colour, outline: '1px solid var(--border-strong)' }}
    >
      <pattern id={id} width={width} height={height} patternUnits="userSpaceOnUse">
        <path
          d={path}
          fill="none"
          stroke={patternInk(colour)}
          strokeWidth={strokeWidth}
          strokeLinecap="round"
        />
      </pattern>
      <rect width={20} height={14} fill={`url(#${id})`} />
    </svg>
  );
}
