import type { ReactNode } from 'react';
import { type DepthRange, formatDepth, METRES_PER_UNIT } from '../../plots/tracks/depth-axis.ts';
import { NumberField } from '../ui/index.ts';
import { trackLayout } from './layout/layout-store.ts';

interface DepthFieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  placeholder?: string;
  metres: number | null;
  /** In metres. */
  limits?: DepthRange;
  onChange: (metres: number) => void;
  onClear?: () => void;
}

/** A length that is held in metres, and shown and typed in the layout's unit. */
export function DepthField({ metres, limits, onChange, ...field }: DepthFieldProps): ReactNode {
  const unit = trackLayout.useValue().depthUnit;
  const shown = (length: number): number => Number(formatDepth(length, unit, 2));
  return (
    <NumberField
      {...field}
      unit={unit}
      step={0.1}
      value={metres === null ? null : shown(metres)}
      min={limits && shown(limits.top)}
      max={limits && shown(limits.base)}
      onChange={(value) => onChange(value * METRES_PER_UNIT[unit])}
    />
  );
}

/** `1520.4–1523.0 m`, in the layout's unit. */
export function Depths({ top, base, decimals }: DepthRange & { decimals?: number }): ReactNode {
  const unit = trackLayout.useValue().depthUnit;
  return `${formatDepth(top, unit, decimals)}–${formatDepth(base, unit, decimals)} ${unit}`;
}
