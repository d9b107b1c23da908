import { create } from 'zustand';
import { useProject } from '../stores/project.ts';
import { messageOf } from '../ui/toasts.tsx';
import { giveUpCache } from './prediction-cache.ts';
import type { StoredProject } from './stored-project.ts';

interface SaveState {
  /** The page holds something that the browser's storage does not. */
  hasUnsaved: boolean;
  /** Why the last save failed. */
  problem: string | null;
  /** The browser has promised not to clear this site's storage by itself. */
  isPersistent: boolean;
}

export const useSaveState = create<SaveState>(() => ({
  hasUnsaved: false,
  problem: null,
  isPersistent: false,
}));

export interface Autosave {
  /** Saves now, and tells whether everything is stored. */
  flush: () => Promise<boolean>;
  noteChange: () => void;
  stop: () => void;
}

/** Changes this close together are saved as one. */
const GATHER_MS = 150;
const RETRY_MS = 5000;

let hasAskedToPersist = false;

/** Asked at the first save, when there is something to keep: Firefox puts the question to the user. */
async function askToPersist(): Promise<void> {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  useSaveState.setState({ isPersistent: await navigator.storage.persist() });
}

export function describeStorageError(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return isFull ? 'the disk, or the space that the browser gives this site, is full' : messageOf(error);
}

/** Saves the project to `stored` after every change, one save at a time. */
export function startAutosave(stored: StoredProject, nameOf: () => string): Autosave {
  let changes = 0;
  let savedChanges = 0;
  let isStopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve(true);

  async function saveChanges(): Promise<boolean> {
    clearTimeout(timer);
    timer = undefined;
    const saving = changes;
    if (isStopped || saving === savedChanges) return true;
    const [project, name] = [useProject.getState(), nameOf()];
    const save = (): Promise<void> => stored.save(project, name);
    try {
      await save().catch(() => giveUpCache().then(save));
    } catch (error) {
      if (isStopped) return false;
      useSaveState.setState({ problem: describeStorageError(error) });
      timer ??= setTimeout(flush, RETRY_MS);
      return false;
    }
    if (isStopped) return true;
    savedChanges = saving;
    useSaveState.setState({ hasUnsaved: changes !== savedChanges, problem: null });
    void askToPersist();
    return true;
  }

  function flush(): Promise<boolean> {
    queue = queue.then(saveChanges);
    return queue;
  }

  function noteChange(): void {
    changes++;
    useSaveState.setState({ hasUnsaved: true });
    timer ??= setTimeout(flush, GATHER_MS);
  }

  const unsubscribe = useProject.subscribe(noteChange);
  return {
    flush,
    noteChange,
    stop() {
      unsubscribe();
      clearTimeout(timer);
      isStopped = true;
      useSaveState.setState({ hasUnsaved: false, problem: null });
    },
  };
}
