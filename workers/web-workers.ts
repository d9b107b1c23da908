import type { Thread } from './thread-pool.ts';

/** A Web Worker as a `Thread`. The caller makes it, since the bundler must see `new Worker(new URL(...))`. */
export function startWebWorker(worker: Worker, onDeath: (cause: Error) => void): Thread {
  // Comlink holds a worker for as long as its proxy lives, and these listeners lead back to the proxy. Left on
  // a stopped worker, they would keep it, and its job's data, for ever.
  const listening = new AbortController();
  const stop = (): void => {
    listening.abort();
    worker.terminate();
  };
  const die = (event: Event): void => {
    event.preventDefault();
    stop();
    const cause = event instanceof ErrorEvent ? event.message : 'it could not be loaded or ran out of memory';
    onDeath(new Error(`A background worker stopped (${cause}). Nothing was changed; try again.`));
  };
  worker.addEventListener('error', die, { signal: listening.signal });
  worker.addEventListener('messageerror', die, { signal: listening.signal });
  return { endpoint: worker, stop };
}
