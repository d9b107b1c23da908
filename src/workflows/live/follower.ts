import { Refusal } from '../../base/refusal.ts';
import { LIVE_REACH } from '../../features/live-features.ts';
import { GrowingColumns, SAME_DEPTH } from '../../wells/live/growing-columns.ts';
import {
  addArrivedRows,
  type ArrivedRows,
  callColumns,
  logColumn,
  logKeys,
  wellView,
} from '../../wells/live/live-table.ts';
import { offsetOf, type SensorOffsets } from '../../wells/live/sensors.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import type { Model } from '../model.ts';
import { predictRows } from '../predict.ts';

/** Metres. A sensor that is this much later than its offset says has failed, and calls stop waiting for it. */
export const SENSOR_PATIENCE = 10;

/** Rows per feature matrix, where many arrive at once. */
const CHUNK_ROWS = 8192;

/** A change of confidence smaller than this is not a revision. */
const LEAST_REVISION = 0.0005;

export function requireLiveModel({ options }: Model, file?: string): void {
  if (options.live) return;
  throw new Refusal(
    'This model reads below the current depth, so it cannot follow a well. Train one with --live ("For use while drilling" on the page).',
    { file },
  );
}

/** Plain data, so that it survives a reload. */
export interface FollowerState {
  /** Every row down to this depth has its final call. */
  finalDepth: number;
  /** By key of `PreparedWell.logs`: the depth of its deepest reading. */
  lastDepths: Record<string, number>;
  /** Keys whose unit is still in doubt. They count as not having reported. */
  unsettled: string[];
}

export function newFollowerState(): FollowerState {
  return { finalDepth: -Infinity, lastDepths: {}, unsettled: [] };
}

export interface Revision {
  /** No column has changed above this row. */
  from: number;
  /** The rows whose call is new, revised, or now final. */
  rows: number[];
}

/** Calls the rock in a well as its rows arrive. The cost of a new row does not depend on how many came before. */
export class Follower {
  readonly table: GrowingColumns;
  readonly state: FollowerState;
  offsets: SensorOffsets;
  private model: Model;
  private readonly late = new Set<string>();

  constructor(
    model: Model,
    offsets: SensorOffsets,
    table = new GrowingColumns(),
    state = newFollowerState(),
  ) {
    requireLiveModel(model);
    this.model = model;
    this.offsets = offsets;
    this.table = table;
    this.state = state;
  }

  /** The first row whose call is not final. */
  get provisionalFrom(): number {
    return this.table.rowAt(this.state.finalDepth + 2 * SAME_DEPTH);
  }

  /** The well's curves that the model reads. */
  get curvesInUse(): string[] {
    return logKeys(this.table).filter((key) => this.model.features.curves.some((curve) => curve.key === key));
  }

  /** The curves that have had a reading come too late for its row's final call. */
  lateCurves(): string[] {
    return this.curvesInUse.filter((key) => this.late.has(key));
  }

  add(rows: ArrivedRows): Revision {
    return this.revise(addArrivedRows(this.table, rows));
  }

  /** Goes on with a model of the same classes. Final calls stay as they are. */
  useModel(model: Model): Revision {
    requireLiveModel(model);
    this.model = model;
    return this.revise(this.provisionalFrom);
  }

  /** Brings the calls up to date after the table's readings have changed, from row `changed` down. */
  revise(changed: number): Revision {
    const { table, state } = this;
    const { depth, final } = callColumns(table);
    for (const key of logKeys(table)) {
      const last = logColumn(table, key)
        .subarray(changed)
        .findLastIndex((value) => !Number.isNaN(value));
      if (last < 0) continue;
      const reached = depth[changed + last];
      if (reached !== state.lastDepths[key] && reached <= state.finalDepth) this.late.add(key);
      state.lastDepths[key] = reached;
    }
    const from = Math.min(changed, this.provisionalFrom);
    const revised = new Set<number>();
    for (let start = changed; start < table.rows; start += CHUNK_ROWS) {
      this.call(start, Math.min(table.rows, start + CHUNK_ROWS), revised);
    }
    const passed = this.passedDepth() + SAME_DEPTH;
    for (
      let row = from;
      row < table.rows && (depth[row] <= passed || depth[row] <= state.finalDepth);
      row++
    ) {
      if (final[row] !== 1) revised.add(row);
      final[row] = 1;
      state.finalDepth = Math.max(state.finalDepth, depth[row]);
    }
    return { from, rows: [...revised].sort((one, other) => one - other) };
  }

  /** The depth that the last sensor has passed, and reported from unless it has failed. */
  private passedDepth(): number {
    const { depth } = this.table;
    const { lastDepths, unsettled } = this.state;
    const bit = depth[depth.length - 1];
    const depths = this.curvesInUse.map((key) => {
      const passed = bit - offsetOf(key, this.offsets);
      const reported = (unsettled.includes(key) ? undefined : lastDepths[key]) ?? depth[0] - 1;
      return reported < passed - SENSOR_PATIENCE ? passed : Math.min(passed, reported);
    });
    return depths.length > 0 ? Math.min(...depths) : -Infinity;
  }

  private call(start: number, end: number, revised: Set<number>): void {
    const { depth, calls, confidence, firstCalls, firstConfidence, final } = callColumns(this.table);
    const top = Math.max(0, this.table.rowAt(depth[start] - LIVE_REACH) - 1);
    const open: number[] = [];
    for (let row = start; row < end; row++) if (final[row] !== 1) open.push(row);
    if (open.length === 0) return;
    const predicted = predictRows(
      this.model,
      wellView(this.table, top, end),
      Int32Array.from(open, (row) => row - top),
    );
    open.forEach((row, at) => {
      const isNew = final[row] === NO_CLASS;
      const shift = Math.abs(predicted.confidence[at] - confidence[row]);
      if (isNew || predicted.calls[at] !== calls[row] || shift >= LEAST_REVISION) revised.add(row);
      final[row] = 0;
      calls[row] = predicted.calls[at];
      confidence[row] = predicted.confidence[at];
      if (firstCalls[row] !== NO_CLASS) return;
      firstCalls[row] = calls[row];
      firstConfidence[row] = confidence[row];
    });
  }
}
