import type { ReactNode } from 'react';
import { useCurrentWell, useField } from '../stores/field.ts';
import { useView } from '../stores/view.ts';
import { EmptyState } from '../ui/index.ts';
import { CorrelationView } from './correlation/correlation-view.tsx';
import { useLogsView } from './logs-view.ts';
import { WellView } from './well-view.tsx';
import './logs.css';

// A depth that another screen asks for is shown in its own well.
useView.subscribe(({ depthRequest }) => depthRequest && useLogsView.setState({ mode: 'well' }));

export default function LogsScreen(): ReactNode {
  const field = useField();
  const well = useCurrentWell();
  const mode = useLogsView((view) => view.mode);
  if (!field || !well) {
    return (
      <EmptyState title="No well to show yet">
        The Data screen says what has been read, and what could not be.
      </EmptyState>
    );
  }
  return mode === 'well' ? <WellView field={field} well={well} /> : <CorrelationView field={field} />;
}
