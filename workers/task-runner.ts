import type { Task } from '../src/base/pool.ts';
import { tasks } from './jobs.ts';

/** What a pool thread exposes. */
export const taskRunner = {
  async runTask(name: string, input: unknown): Promise<unknown> {
    const table: Record<string, () => Promise<Task<never, unknown>>> = tasks;
    if (!(name in table)) throw new Error(`The task ${name} is not listed in workers/jobs.ts.`);
    return (await table[name]()).run(input as never);
  },
};

export type TaskRunner = typeof taskRunner;
