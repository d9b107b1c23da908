import type { ReactNode } from 'react';
import { Segmented } from '../ui/index.ts';
import { trackLayout } from './layout/layout-store.ts';
import { useLogsView } from './logs-view.ts';

const MODES = [
  { value: 'well', label: 'One well' },
  { value: 'correlation', label: 'Correlation' },
] as const;

const UNITS = [
  { value: 'm', label: 'm' },
  { value: 'ft', label: 'ft' },
] as const;

/** The start of the toolbar, for one well and for several alike. */
export function ViewControls({ hasVerticalDepth }: { hasVerticalDepth: boolean }): ReactNode {
  const mode = useLogsView((view) => view.mode);
  const layout = trackLayout.useValue();
  return (
    <>
      <Segmented
        label="View"
        value={mode}
        options={MODES}
        onChange={(next) => useLogsView.setState({ mode: next })}
      />
      <span title={hasVerticalDepth ? undefined : 'TVD needs a TVD curve or a deviation survey.'}>
        <Segmented
          label="Depth reference"
          value={hasVerticalDepth ? layout.depthReference : 'MD'}
          options={[
            { value: 'MD', label: 'MD' },
            { value: 'TVD', label: 'TVD', disabled: !hasVerticalDepth },
          ]}
          onChange={(depthReference) => trackLayout.set({ ...layout, depthReference })}
        />
      </span>
      <Segmented
        label="Depth unit"
        value={layout.depthUnit}
        options={UNITS}
        onChange={(depthUnit) => trackLayout.set({ ...layout, depthUnit })}
      />
    </>
  );
}
