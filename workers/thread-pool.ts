import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Pool, Task } from '../src/base/pool.ts';
import { carryRefusals } from './carry-refusals.ts';
import type { TaskRunner } from './task-runner.ts';

carryRefusals();

export interface Thread {
  endpoint: Endpoint;
  stop(): void;
}

/** Starts a thread, and calls `onDeath` if it ends by itself. */
export type StartThread = (onDeath: (cause: Error) => void) => Thread;

export interface ThreadPool extends Pool {
  close(): void;
}

interface Lane {
  thread: Thread;
  runner: Remote<TaskRunner>;
  waiting: Set<(cause: Error) => void>;
}

/** A pool of `size` threads, each started when first given work. */
export function createThreadPool(size: number, startThread: StartThread): ThreadPool {
  const lanes = new Map<number, Lane>();

  function openLane(lane: number): Lane {
    const waiting: Lane['waiting'] = new Set();
    const thread = startThread((cause) => {
      lanes.delete(lane);
      for (const reject of waiting) reject(cause);
    });
    const opened = { thread, runner: wrap<TaskRunner>(thread.endpoint), waiting };
    lanes.set(lane, opened);
    return opened;
  }

  return {
    size,
    run<Input, Output>(task: Task<Input, Output>, input: Input, lane: number): Promise<Awaited<Output>> {
      const { runner, waiting } = lanes.get(lane) ?? openLane(lane);
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        void runner
          .runTask(task.name, input)
          .then((output) => resolve(output as Awaited<Output>), reject)
          .finally(() => waiting.delete(reject));
      });
    },
    close(): void {
      for (const { thread } of lanes.values()) thread.stop();
      lanes.clear();
    },
  };
}
