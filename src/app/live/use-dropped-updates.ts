import { useEffect } from 'react';
import { toastError } from '../ui/index.ts';
import { followFiles } from './live-control.ts';
import { useLive } from './live-store.ts';

/** On this screen a dropped file extends the followed well, or starts one. Other drops go to the project. */
export function useDroppedUpdates(): void {
  useEffect(() => {
    const listening = new AbortController();
    const listener = (event: DragEvent): void => {
      const { run } = useLive.getState();
      const data = event.dataTransfer;
      if (!data?.types.includes('Files') || (run ? run.source.kind === 'replay' : data.items.length > 1))
        return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') followFiles([...data.files]).catch(toastError);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
