import type { ReactNode } from 'react';
import { depthAxis, formatDepth, rowAt } from '../../plots/tracks/depth-axis.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { WhyPanel } from '../explain/why-panel.tsx';
import { useActiveModel } from '../stores/models.ts';
import { usePrediction } from '../stores/predictions.ts';
import { Section } from '../ui/index.ts';
import { trackLayout } from './layout/layout-store.ts';

/** `depth` is the measured depth that was clicked in this well, if any. */
export function ExplainPanel({ well, depth }: { well: PreparedWell; depth: number | null }): ReactNode {
  const model = useActiveModel()?.model;
  const prediction = usePrediction(well.id);
  const { depthUnit } = trackLayout.useValue();
  const row = depth === null ? -1 : rowAt(depthAxis(well, { depthReference: 'MD', depthUnit }), depth);
  if (row < 0 || !model || !prediction) {
    return (
      <Section title="Why this call">
        <p className="muted">
          Click a depth on the tracks to see what each curve, or its absence, added to the call there.
        </p>
      </Section>
    );
  }
  return (
    <Section
      title="Why this call"
      actions={
        <span className="number">
          {formatDepth(well.depth[row], depthUnit, 2)} {depthUnit}
        </span>
      }
    >
      <WhyPanel model={model} well={well} prediction={prediction} row={row} />
    </Section>
  );
}
