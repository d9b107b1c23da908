import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { clearKept } from '../stores/kept.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { messageOf } from '../ui/toasts.tsx';
import type { ScreenId } from './navigation.ts';
import { saveAndReload } from './offline.ts';

/** Keeps a fault in one screen from taking the others, and the project, with it. */
export class ErrorBoundary extends Component<
  { screen: ScreenId; children: ReactNode },
  { message: string | null }
> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return (
      <EmptyState
        icon={TriangleAlert}
        title="This screen could not be shown"
        actions={
          <>
            <Button variant="primary" onClick={() => void saveAndReload()}>
              Reload the page
            </Button>
            <Button
              onClick={() => {
                clearKept(this.props.screen);
                this.setState({ message: null });
              }}
            >
              Clear this screen’s settings and results
            </Button>
          </>
        }
      >
        <p>{message}</p>
        <p>Your project is unchanged.</p>
      </EmptyState>
    );
  }
}
