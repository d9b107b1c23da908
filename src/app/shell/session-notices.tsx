import { AppWindow, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSaveState } from '../storage/autosave.ts';
import { createProject, exportProject } from '../storage/projects.ts';
import { askForHandOver, openProject, useSession } from '../storage/session.ts';
import { Callout } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { useOffline } from './offline.ts';

export function UpdateOffer(): ReactNode {
  const update = useOffline((state) => state.update);
  if (!update) return null;
  return (
    <Callout
      actions={
        <>
          <Button variant="primary" onClick={update}>
            Reload to update
          </Button>
          <Button onClick={() => useOffline.setState({ update: null })}>Later</Button>
        </>
      }
    >
      A new version of Lithoscope is ready. Your project is kept.
    </Callout>
  );
}

export function SaveProblem(): ReactNode {
  const problem = useSaveState((state) => state.problem);
  if (!problem) return null;
  return (
    <Callout
      tone="danger"
      actions={<Button onClick={() => void exportProject()}>Save a project file</Button>}
    >
      <strong>Changes are not being saved:</strong> {problem}. Everything is still in this tab, and what was
      saved before is safe. Keep the tab open until that is put right, or save a project file.
    </Callout>
  );
}

/** Stands in for every screen while this tab does not have its project. */
export function ClosedProject(): ReactNode {
  const session = useSession();
  const startNew = <Button onClick={() => void createProject()}>Start a new project</Button>;
  if (session.status === 'in another tab') {
    return (
      <EmptyState
        icon={AppWindow}
        title={`${session.name} is open in another tab`}
        actions={
          <>
            <Button variant="primary" onClick={askForHandOver}>
              Use it here
            </Button>
            {startNew}
          </>
        }
      >
        One tab at a time works on a project, so that neither overwrites the other. It opens here, with every
        change, as soon as the other tab lets go of it.
      </EmptyState>
    );
  }
  if (session.status === 'unreadable') {
    return (
      <EmptyState
        icon={TriangleAlert}
        title={`${session.name} could not be opened`}
        actions={
          <>
            <Button onClick={() => void openProject(session)}>Try again</Button>
            {startNew}
          </>
        }
      >
        The cause: {session.problem}. What is stored has been left as it is.
      </EmptyState>
    );
  }
  return <Waiting>Opening the project…</Waiting>;
}

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return <output className="empty-state waiting muted">{children}</output>;
}
