import { quietContext } from '../../base/pool.ts';
import { type Notice, Refusal } from '../../base/refusal.ts';
import type { ReadHints } from '../../formats/read/reading.ts';
import { statedDepthScale } from '../../wells/depth-axis.ts';
import type { FieldSettings } from '../../wells/field-settings.ts';
import {
  addWell,
  type ArrivingLog,
  newArrivingLog,
  requireSameWell,
  unsettledKeys,
} from '../../wells/live/arriving-log.ts';
import { GrowingColumns } from '../../wells/live/growing-columns.ts';
import { type ArrivedRows, callColumns } from '../../wells/live/live-table.ts';
import { replayedRows, rowsAfter } from '../../wells/live/replay.ts';
import { DEFAULT_SENSOR_OFFSETS, type SensorOffsets } from '../../wells/live/sensors.ts';
import { DEFAULT_TIERS } from '../../wells/live/tiers.ts';
import { timeToDepth } from '../../wells/live/time-log.ts';
import { type DrillingState, newDrillingState } from '../../wells/live/time-to-depth.ts';
import {
  newWatchState,
  type WatchEvent,
  type WatchSettings,
  type WatchState,
  watchRows,
} from '../../wells/live/watch.ts';
import type { Well } from '../../wells/well.ts';
import { importFiles } from '../import-files.ts';
import type { Model } from '../model.ts';
import { Follower, type FollowerState, newFollowerState, type Revision } from './follower.ts';
import { type FileBytes, type FilePart, GrowingFile } from './growing-file.ts';

export interface LiveSettings extends WatchSettings {
  offsets: SensorOffsets;
}

export const DEFAULT_LIVE_SETTINGS: LiveSettings = {
  offsets: DEFAULT_SENSOR_OFFSETS,
  tiers: DEFAULT_TIERS,
  hold: 2,
  tops: [],
  topWarning: 20,
  reservoirEntry: null,
};

/** With the table's rows, all that a session needs to go on after a reload. */
export interface SessionState {
  follower: FollowerState;
  watch: WatchState;
  drilling: DrillingState;
  /** Null for a replay, and until a file has been read. */
  log: ArrivingLog | null;
  /** Rows of the replayed well that have been drilled. */
  replayed: number;
}

export function newSessionState(): SessionState {
  return {
    follower: newFollowerState(),
    watch: newWatchState(),
    drilling: newDrillingState(),
    log: null,
    replayed: 0,
  };
}

export interface LiveUpdate extends Revision {
  events: WatchEvent[];
  /** Only those that the session has not given before. */
  notices: Notice[];
}

/** Of the rows that a file already has when it is first read, only these last metres raise alerts and advice. */
const CATCH_UP_METRES = 5;
/** Lines read again above those that are still provisional. */
const SPARE_LINES = 50;

/** One well being followed, from files or a replay: its rows, calls, alerts and advice. */
export class LiveSession {
  readonly follower: Follower;
  readonly state: SessionState;
  readonly file = new GrowingFile();
  /** What the user has said of the followed file. */
  hints: ReadHints = {};
  private settings: LiveSettings;
  private readonly told = new Set<string>();

  constructor(model: Model, settings: LiveSettings, table = new GrowingColumns(), state = newSessionState()) {
    this.follower = new Follower(model, settings.offsets, table, state.follower);
    this.settings = settings;
    this.state = state;
  }

  configure(settings: LiveSettings): LiveUpdate {
    this.settings = settings;
    this.follower.offsets = settings.offsets;
    const { table } = this.follower;
    // The row at the bit is looked at again, since a new threshold or interval may change its advice.
    return this.updateOf(this.follower.revise(table.rows), [], Math.max(0, table.rows - 1));
  }

  /** Gives the advice at the bit again, after what it rests on has changed. */
  adviseAgain(): LiveUpdate {
    this.state.watch.advice = null;
    return this.configure(this.settings);
  }

  useModel(model: Model): LiveUpdate {
    return this.updateOf(this.follower.useModel(model));
  }

  /** Drills the next `metres` of a finished well, and at least one row. */
  replay(well: ArrivedRows, metres: number): LiveUpdate {
    const { state } = this;
    state.replayed = rowsAfter(well.depth, state.replayed, metres);
    // From the last final call, so that no reading is skipped when an offset is shortened.
    const from = this.follower.provisionalFrom;
    return this.updateOf(this.follower.add(replayedRows(well, from, state.replayed, this.settings.offsets)));
  }

  /** Takes in whatever is new in a file. A refusal leaves the session as it was. */
  async read(name: string, blob: FileBytes, fieldSettings: FieldSettings): Promise<LiveUpdate> {
    const { follower, file } = this;
    const openLines = follower.table.rows - follower.provisionalFrom + SPARE_LINES;
    const part = await file.next(blob, openLines);
    try {
      return await this.readPart(name, part, fieldSettings);
    } catch (error) {
      file.forget();
      if (part.isWhole || !(error instanceof Refusal)) throw error;
      // Only the whole file gives the right line numbers, and it may settle what its tail leaves in doubt.
      return this.read(name, blob, fieldSettings);
    }
  }

  private async readPart(
    name: string,
    { blob, isWhole }: FilePart,
    fieldSettings: FieldSettings,
  ): Promise<LiveUpdate> {
    const { follower, state } = this;
    const { wells, refused, notices } = await importFiles(
      { files: [{ name, blob, hints: { ...this.hints, isGrowing: true } }] },
      quietContext,
    );
    if (refused.length > 0) throw new Refusal(refused[0].message, refused[0]);
    if (wells.length === 0) throw new Refusal('This file holds no log.', { file: name });
    for (const well of wells) requireSameWell(state.log ?? wells[0], well);
    const onDepth = (well: Well): Well =>
      well.timeIndexed ? timeToDepth(well, fieldSettings, this.settings.offsets, state.drilling) : well;
    const runs = wells.map(onDepth);
    const log = (state.log ??= newArrivingLog(runs[0], fieldSettings));
    const changed = Math.min(...runs.map((run) => addWell(log, follower.table, run, fieldSettings)));
    state.follower.unsettled = unsettledKeys(log);
    const revision = follower.revise(changed);
    const messages = [
      statedDepthScale(runs[0]) === null &&
        `Depth states no unit, and is taken as ${fieldSettings.depthUnit}.`,
      wells[0].timeIndexed &&
        follower.table.rows === 0 &&
        'The bit has made no new hole yet, so there are no rows on depth.',
      follower.table.rows > 0 &&
        follower.curvesInUse.length === 0 &&
        'The model reads none of these curves, so there are no calls.',
      ...log.resolved.map(({ mnemonic, note }) => note && `${mnemonic} is ${note}.`),
      ...follower
        .lateCurves()
        .map(
          (key) =>
            `${key} is arriving after its calls are final. Is its sensor further behind the bit than its offset says?`,
        ),
    ];
    const own = messages.flatMap((message) => (message ? [{ file: name, message }] : []));
    return this.updateOf(revision, isWhole ? [...notices, ...own] : own);
  }

  private updateOf(
    revision: Revision,
    notices: Notice[] = [],
    watchFrom = this.firstUnwatchedRow(),
  ): LiveUpdate {
    const events = watchRows(this.state.watch, callColumns(this.follower.table), watchFrom, this.settings);
    // A notice that differs only in its counts is the same notice.
    const isNew = ({ message }: Notice): boolean =>
      this.told.size < this.told.add(message.replace(/\b[\d.,]+\b/g, '')).size;
    return { ...revision, events, notices: notices.filter(isNew) };
  }

  private firstUnwatchedRow(): number {
    const { table } = this.follower;
    const { depth } = this.state.watch;
    return Number.isFinite(depth)
      ? table.rowAt(depth) + 1
      : table.rowAt((table.depth.at(-1) ?? 0) - CATCH_UP_METRES);
  }
}
