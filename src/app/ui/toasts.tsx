import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Callout, type Tone } from './badge.tsx';
import { Button, IconButton } from './button.tsx';

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed, as every `danger` toast does. */
  sticky?: boolean;
}

interface Toast extends ToastOptions {
  message: string;
}

const MOST_SHOWN = 4;
const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 15_000;

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

/** Returns a function that takes the toast away. */
export function toast(message: string, options: ToastOptions = {}): () => void {
  const added = { message, ...options };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.message !== message), added].slice(-MOST_SHOWN),
  }));
  if (!options.sticky && options.tone !== 'danger')
    setTimeout(() => dismiss(added), options.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  return () => dismiss(added);
}

/** What a toast says, and above all what its button does, belongs to the project that was open. */
export function dismissToasts(): void {
  useToasts.setState({ toasts: [] });
}

export function toastUndo(message: string, undo: () => void): () => void {
  return toast(message, { tone: 'neutral', action: { label: 'Undo', run: undo } });
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `.catch`. A cancelled job is no error, and shows nothing. */
export function toastError(error: unknown): void {
  if (!isCancellation(error)) toast(messageOf(error), { tone: 'danger' });
}

export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <section className="toasts stack" aria-label="Messages" aria-live="polite">
      {toasts.map((shown) => (
        <Callout
          key={shown.message}
          tone={shown.tone}
          actions={
            <>
              {shown.action && (
                <Button
                  onClick={() => {
                    dismiss(shown);
                    shown.action?.run();
                  }}
                >
                  {shown.action.label}
                </Button>
              )}
              <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
            </>
          }
        >
          {shown.message}
        </Callout>
      ))}
    </section>
  );
}
