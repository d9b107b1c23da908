import { expose } from 'comlink';
import { expect, onTestFinished, test } from 'vitest';
import { sharedArray } from '../src/base/shared-array.ts';
import { createThreadPool } from './thread-pool.ts';

const TASK = { name: 'wait' };

/** Threads on message ports, whose task waits some milliseconds and gives the thread's number. */
function testPool() {
  const threads = [];
  const pool = createThreadPool(2, 1000, (die) => {
    const { port1, port2 } = new MessageChannel();
    const number = threads.push({ die, isStopped: false }) - 1;
    expose({ runTask: (_, wait) => new Promise((resolve) => setTimeout(resolve, wait, number)) }, port2);
    const stop = () => {
      threads[number].isStopped = true;
      port1.close();
    };
    return { endpoint: port1, stop };
  });
  onTestFinished(() => pool.close());
  return { pool, threads };
}

test('a thread is replaced after much shared memory is taken, but never during a task', async () => {
  const { pool, threads } = testPool();
  expect([await pool.run(TASK, 0, 0), await pool.run(TASK, 0, 0)]).toEqual([0, 0]);
  const busy = pool.run(TASK, 20, 1);
  sharedArray(Uint8Array, 1000);
  const renewed = pool.run(TASK, 0, 0);
  expect(threads.map(({ isStopped }) => isStopped)).toEqual([true, false, false]);
  expect([await busy, await renewed]).toEqual([1, 2]);
});

test('a thread’s death fails its task, and the next task gets a new thread', async () => {
  const { pool, threads } = testPool();
  const doomed = pool.run(TASK, 20, 0);
  threads[0].die(new Error('out of memory'));
  await expect(doomed).rejects.toThrow('out of memory');
  expect(await pool.run(TASK, 0, 0)).toBe(1);
});
