import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { carryRefusals } from './carry-refusals.ts';
import { taskRunner } from './task-runner.ts';

carryRefusals();
if (parentPort) expose(taskRunner, nodeEndpoint(parentPort));
