import { create } from 'zustand';
import { toastUndo } from '../ui/toasts.tsx';

interface Deletion {
  /** Such as `3 files`. */
  what: string;
  undo: () => void;
  dismissToast: () => void;
}

/** Older deletions are let go, since each holds on to the memory of what it deleted. */
const MOST_KEPT = 10;

/** Oldest first. They last until the project is closed. */
export const useDeletions = create<{ deletions: Deletion[] }>(() => ({ deletions: [] }));

/** Says that `what` was deleted, and offers `restore` in a toast and in the project menu. */
export function noteDeletion(what: string, restore: () => void): void {
  const undo = (): void => {
    deletion.dismissToast();
    useDeletions.setState(({ deletions }) => ({ deletions: deletions.filter((kept) => kept !== deletion) }));
    restore();
  };
  const deletion: Deletion = { what, undo, dismissToast: toastUndo(`Deleted ${what}.`, undo) };
  useDeletions.setState(({ deletions }) => ({ deletions: [...deletions, deletion].slice(-MOST_KEPT) }));
}

export function forgetDeletions(): void {
  useDeletions.setState({ deletions: [] });
}
