import type { Thread } from './thread-pool.ts';

/** A Web Worker as a `Thread`. The caller makes it, since the bundler must see `new Worker(new URL(...))`. */
export function startWebWorker(worker: Worker, onDeath: (cause: Error) => void): Thread {
  const die = (event: Event): void => {
    event.preventDefault();
    worker.terminate();
    const cause = event instanceof ErrorEvent ? event.message : 'it could not be loaded or ran out of memory';
    onDeath(new Error(`A background worker stopped (${cause}). Nothing was changed; try again.`));
  };
  worker.addEventListener('error', die);
  worker.addEventListener('messageerror', die);
  return { endpoint: worker, stop: () => worker.terminate() };
}
