import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { messageOf } from '../ui/toasts.tsx';

/** Keeps a fault in one screen from taking the others, and the project, with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message: string | null }> {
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
        actions={<Button onClick={() => this.setState({ message: null })}>Try again</Button>}
      >
        <p>{message}</p>
        <p>Your project is unchanged.</p>
      </EmptyState>
    );
  }
}
