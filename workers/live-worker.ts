import { expose } from 'comlink';
import { LiveHost } from '../src/workflows/live/live-host.ts';
import { carryRefusals } from './carry-refusals.ts';

// Unlike a job, a followed well keeps its rows between calls, so it has a worker of its own.
carryRefusals();
expose(LiveHost);
