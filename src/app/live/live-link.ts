import { type Remote, wrap } from 'comlink';
import { startWebWorker } from '../../../workers/web-workers.ts';
import type { HostInput, LiveHost } from '../../workflows/live/live-host.ts';

/** The way to the worker that holds a followed well. */
export interface LiveLink {
  /** Runs after the calls before it. Once the link is closed it rejects, so no stale answer lands. */
  ask: <Answer>(question: (host: Remote<LiveHost>) => Promise<Answer>) => Promise<Answer>;
  signal: AbortSignal;
  close: () => void;
}

export function openLink(input: Promise<HostInput>, onDeath: (cause: unknown) => void): LiveLink {
  const closing = new AbortController();
  const { signal } = closing;
  const die = (cause: unknown): void => {
    if (!signal.aborted) onDeath(cause);
    closing.abort();
  };
  const thread = startWebWorker(
    new Worker(new URL('../../../workers/live-worker.ts', import.meta.url), { type: 'module' }),
    die,
  );
  const Host = wrap<typeof LiveHost>(thread.endpoint);
  const host = input.then((ready) => new Host(ready));
  host.catch(die);
  signal.addEventListener('abort', () => thread.stop());
  let queue: Promise<unknown> = Promise.resolve();
  return {
    signal,
    close: () => closing.abort(),
    ask(question) {
      const answer = queue.then(async () => {
        signal.throwIfAborted();
        const result = await question(await host);
        signal.throwIfAborted();
        return result;
      });
      queue = answer.catch(() => {});
      return answer;
    },
  };
}
