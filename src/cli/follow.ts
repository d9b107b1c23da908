import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { describeNotice, Refusal } from '../base/refusal.ts';
import type { FieldSettings } from '../wells/field-settings.ts';
import { indexColumn } from '../wells/live/arriving-log.ts';
import { callColumns } from '../wells/live/live-table.ts';
import { DEFAULT_SENSOR_OFFSETS } from '../wells/live/sensors.ts';
import { describeAlert, type PrognosedTop } from '../wells/live/watch.ts';
import type { Scheme } from '../wells/scheme.ts';
import { type FileBytes, FileChanges, mayBeUnfinished } from '../workflows/live/growing-file.ts';
import { DEFAULT_LIVE_SETTINGS, LiveSession } from '../workflows/live/session.ts';
import { withFileBytes } from './file-bytes.ts';
import { addLiveOptions, type LiveArguments, readLiveModel } from './live-options.ts';
import { readSettings } from './load-field.ts';
import { addReadOptions, hintsOf, type ReadOptions } from './read-options.ts';

interface FollowArguments extends LiveArguments, ReadOptions {
  top?: PrognosedTop[];
  settings?: string;
  once?: boolean;
}

interface Following {
  path: string;
  session: LiveSession;
  scheme: Scheme;
  settings: FieldSettings;
}

const POLL_MS = 50;

function prognosedTop(text: string, earlier: PrognosedTop[] = []): PrognosedTop[] {
  const [, name, depth] = /^(.+)=\s*(\d+(?:\.\d*)?)\s*$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give a name and a depth in metres, such as Hugin=3120.');
  return [...earlier, { name: name.trim(), depth: Number(depth) }];
}

async function takeIn({ path, session, scheme, settings }: Following, file: FileBytes): Promise<void> {
  const { rows, events, notices } = await session.read(path, file, settings);
  for (const notice of notices) console.error(describeNotice(notice));
  const { table } = session.follower;
  const { calls, confidence, final } = callColumns(table);
  const depth = indexColumn(table);
  const lines = rows.map((row) => {
    const called = calls[row] in scheme.classes ? scheme.classes[calls[row]] : null;
    const line = {
      depth: depth[row],
      code: called?.code ?? null,
      name: called?.name ?? null,
      confidence: called && Number(confidence[row].toFixed(3)),
      final: final[row] === 1,
    };
    return `${JSON.stringify(line)}\n`;
  });
  if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
  for (const event of events) {
    if (event.kind !== 'advice')
      console.error(`${event.depth.toFixed(1)} m: ${describeAlert(event, scheme)}`);
  }
}

/** Never ends. A file that is being rewritten may be cut short, or gone, for a moment; that is said once. */
async function watch(following: Following): Promise<never> {
  const { path, session } = following;
  const changes = new FileChanges();
  for (let [said, isFirst] = ['', true]; ; await sleep(POLL_MS)) {
    try {
      const { size, mtimeMs } = await stat(path);
      const change = changes.look(size, mtimeMs, Date.now());
      if (change === 'none') continue;
      if (change === 'check') await withFileBytes(path, (file) => session.file.checkAboveTail(file));
      await withFileBytes(path, (file) => takeIn(following, file));
      said = '';
    } catch (error) {
      if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
      if (isFirst && !(await withFileBytes(path, mayBeUnfinished))) throw error;
      if (error.message !== said) console.error(`${error.message} (waiting for the file to change)`);
      said = error.message;
    }
    isFirst = false;
  }
}

async function follow(path: string, given: FollowArguments): Promise<void> {
  const model = await readLiveModel(given.model);
  if (!(await stat(path).catch(() => null))?.isFile())
    throw new Refusal('there is no such file', { file: path });
  const { offsets = DEFAULT_SENSOR_OFFSETS, top: tops = [] } = given;
  const session = new LiveSession(model, { ...DEFAULT_LIVE_SETTINGS, offsets, tops });
  session.hints = hintsOf(given);
  const following = { path, session, scheme: model.scheme, settings: await readSettings(given.settings) };
  if (!given.once) return watch(following);
  // Nothing more will be written, so a last line without a line end is complete.
  session.file.isFinished = true;
  return withFileBytes(path, (file) => takeIn(following, file));
}

export const followCommand = addReadOptions(addLiveOptions(new Command('follow')))
  .description('call the rock in a file as it grows: a line of JSON for each new or revised call')
  .argument('<file>', 'a LAS, CSV or WITSML log, on depth or on time')
  .option('--top <name=depth>', 'warn on nearing a prognosed top, in metres; may be repeated', prognosedTop)
  .option('--settings <file>', 'field settings, as the Data screen saves them')
  .option('--once', 'read what the file holds now, and end')
  .action(follow);
