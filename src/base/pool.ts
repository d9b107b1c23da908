/** A piece of work that can run on another thread. `name` is its key in workers/jobs.ts. */
export interface Task<Input, Output> {
  name: string;
  run(input: Input): Output;
}

/** Threads that run tasks. Inputs and outputs are cloned on the way, except for `sharedArray`s. */
export interface Pool {
  readonly size: number;
  /** Runs on thread `lane`, from 0 to `size - 1`. */
  run<Input, Output>(task: Task<Input, Output>, input: Input, lane: number): Promise<Awaited<Output>>;
}

/** Runs every task on the calling thread. */
export const inlinePool: Pool = {
  size: 1,
  run: async <Input, Output>(task: Task<Input, Output>, input: Input): Promise<Awaited<Output>> =>
    await task.run(input),
};

export interface Progress {
  /** What is being done, in the user's words. */
  stage: string;
  /** Share of the whole job that is done, from 0 to 1. */
  done: number;
  /** A partial result to draw, such as a point of the loss curve. Each job documents its own. */
  detail?: unknown;
}

/** What a long computation is handed. It is cancelled by ending its thread. */
export interface JobContext {
  pool: Pool;
  report: (progress: Progress) => void;
}

export const quietContext: JobContext = { pool: inlinePool, report: () => {} };

/** A context for one step of a job, whose 0 to 1 is reported as `from` to `to` of the whole. */
export function stepOf(context: JobContext, from: number, to: number): JobContext {
  return {
    pool: context.pool,
    report: (progress) => context.report({ ...progress, done: from + progress.done * (to - from) }),
  };
}

/** Calls `work` once per input, with at most `lanes` calls under way. Results keep the inputs' order. */
export async function mapLanes<Input, Output>(
  lanes: number,
  inputs: readonly Input[],
  work: (input: Input, lane: number) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let next = 0;
  const drain = async (lane: number): Promise<void> => {
    while (next < inputs.length) {
      const position = next++;
      outputs[position] = await work(inputs[position], lane);
    }
  };
  await Promise.all(Array.from({ length: lanes }, (_, lane) => drain(lane)));
  return outputs;
}

/** Runs `task` once per input, each on the next free thread. Results keep the inputs' order. */
export function mapTask<Input, Output>(
  pool: Pool,
  task: Task<Input, Output>,
  inputs: readonly Input[],
  onDone?: (finished: number) => void,
): Promise<Awaited<Output>[]> {
  let finished = 0;
  return mapLanes(pool.size, inputs, async (input, lane): Promise<Awaited<Output>> => {
    const output = await pool.run(task, input, lane);
    finished++;
    onDone?.(finished);
    return output;
  });
}
