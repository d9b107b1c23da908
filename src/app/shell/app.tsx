import { type ReactNode, Suspense } from 'react';
import { ImportPreview } from '../import-preview/import-preview.tsx';
import { useSession } from '../storage/session.ts';
import { prepareAgain, useFieldState } from '../stores/field.ts';
import { useProject } from '../stores/project.ts';
import { Callout } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { type ScreenId, useScreenId } from './navigation.ts';
import { SCREENS } from './screens.ts';
import { ClosedProject, SaveProblem, UpdateOffer, Waiting } from './session-notices.tsx';
import { StatusBar } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';
import { Welcome } from './welcome.tsx';

function ScreenContent({ id }: { id: ScreenId }): ReactNode {
  const { Content, withoutWells } = SCREENS[id];
  const isOpen = useSession(({ status }) => status === 'open');
  const isEmpty = useProject(
    ({ runs, tables, refused }) => runs.length + tables.length + refused.length === 0,
  );
  const hasWells = useFieldState(({ field }) => field !== null && field.wells.length > 0);
  const isPreparing = useFieldState((state) => state.isPreparing);
  if (!isOpen) return <ClosedProject />;
  if (hasWells || withoutWells === null) return <Content />;
  if (isPreparing) return <Waiting>Preparing wells…</Waiting>;
  // Tables and refused files are listed on the Data screen even before there is a well.
  return id === 'data' && !isEmpty ? <Content /> : <Welcome title={withoutWells} />;
}

function FieldProblem(): ReactNode {
  const error = useFieldState((state) => state.error);
  if (!error) return null;
  return (
    <Callout tone="danger" actions={<Button onClick={() => void prepareAgain()}>Try again</Button>}>
      <strong>The wells do not show the latest files and settings.</strong> {error}
    </Callout>
  );
}

export function App(): ReactNode {
  const screenId = useScreenId();
  const projectId = useSession((session) => session.id);
  const { title } = SCREENS[screenId];
  return (
    <div className="app">
      <title>{`${title} · Lithoscope`}</title>
      <TopBar />
      <UpdateOffer />
      <SaveProblem />
      <FieldProblem />
      <main>
        <h1 className="visually-hidden">{title}</h1>
        <ErrorBoundary key={`${projectId} ${screenId}`} screen={screenId}>
          <Suspense fallback={<Waiting>Loading…</Waiting>}>
            <ScreenContent id={screenId} />
          </Suspense>
        </ErrorBoundary>
      </main>
      <StatusBar />
      <ImportPreview />
      <Toasts />
    </div>
  );
}
