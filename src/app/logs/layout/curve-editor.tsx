import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { scaleFor } from '../../../plots/tracks/curve-summary.ts';
import { type CurveScale, type CurveStyle, scaleProblem } from '../../../plots/tracks/layout.ts';
import { curveUnit } from '../../../plots/tracks/readings.ts';
import { Checkbox, IconButton, NumberField, Select, TextField } from '../../ui/index.ts';

const LINES = [
  { value: 'solid', label: 'Solid' },
  { value: 'dashed', label: 'Dashed' },
  { value: 'long-dash', label: 'Long dash' },
  { value: 'dotted', label: 'Dotted' },
] as const;

const FILLS = [
  { value: 'none', label: 'None' },
  { value: 'left', label: 'To the left' },
  { value: 'right', label: 'To the right' },
  { value: 'value', label: 'By value' },
] as const;

interface CurveEditorProps {
  style: CurveStyle;
  /** Undefined where the well on show lacks the curve. */
  values: Float32Array | undefined;
  onChange: (style: CurveStyle) => void;
  onRemove: () => void;
}

export function CurveEditor({ style, values, onChange, onRemove }: CurveEditorProps): ReactNode {
  // Swapping a scale's ends passes through one that cannot be drawn, so that is held here until it is put right.
  const [unusable, setUnusable] = useState<CurveScale | null>(null);
  const scale = unusable ?? scaleFor(style, values ?? new Float32Array());
  const setScale = (change: Partial<CurveScale>): void => {
    const next = { ...scale, ...change };
    setUnusable(scaleProblem(next) ? next : null);
    if (!scaleProblem(next)) onChange({ ...style, scale: next });
  };
  const fitToWell = (fit: boolean): void => {
    setUnusable(null);
    onChange({ ...style, scale: fit ? null : scaleFor(style, values ?? new Float32Array()) });
  };
  return (
    <fieldset className="logs-curve" aria-label={style.curve}>
      <div className="row logs-wide">
        <TextField
          label="Colour"
          hideLabel
          type="color"
          value={style.colour}
          onChange={(colour) => onChange({ ...style, colour })}
        />
        <span className="grow truncate">
          <b>{style.curve}</b>{' '}
          <span className="muted small">{values ? curveUnit(style.curve) : 'not in this well'}</span>
        </span>
        <IconButton icon={X} label={`Remove ${style.curve}`} onClick={onRemove} />
      </div>
      <NumberField label="Left" value={scale.left} onChange={(left) => setScale({ left })} />
      <NumberField label="Right" value={scale.right} onChange={(right) => setScale({ right })} />
      {unusable && (
        <span className="field-hint logs-wide" role="alert">
          {scaleProblem(unusable)}
        </span>
      )}
      <Select
        label="Line"
        value={style.line}
        options={LINES}
        onChange={(line) => onChange({ ...style, line })}
      />
      <Select
        label="Fill"
        value={style.fill}
        options={FILLS}
        onChange={(fill) => onChange({ ...style, fill })}
      />
      <Checkbox
        label="Logarithmic"
        checked={scale.logarithmic}
        onChange={(logarithmic) => setScale({ logarithmic })}
      />
      <Checkbox label="Wrap" checked={style.wrap} onChange={(wrap) => onChange({ ...style, wrap })} />
      <Checkbox label="Fit each well" checked={style.scale === null} onChange={fitToWell} />
    </fieldset>
  );
}
