import { Download, FileUp, FolderInput, Pause, Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeNotice } from '../../base/refusal.ts';
import { safeStem } from '../../formats/write/file-names.ts';
import { addWells } from '../stores/imports.ts';
import {
  Badge,
  Button,
  countOf,
  download,
  formatDuration,
  IconButton,
  pickFiles,
  Popover,
  Select,
  Spacer,
  toast,
  toastError,
} from '../ui/index.ts';
import { currentLink, followFiles, replayedWell, stopFollowing } from './live-control.ts';
import { changeRun, type LiveRun, replaySpeed, useLive, wellNameOf } from './live-store.ts';

const SPEEDS = [
  { value: 30 / 3600, label: '30 m/h' },
  { value: 0.2, label: '0.2 m/s' },
  { value: 1, label: '1 m/s' },
  { value: 5, label: '5 m/s' },
  { value: 20, label: '20 m/s' },
  { value: 1000, label: 'Fastest' },
];

/** Seconds without a new reading after which the data is marked as stale. */
const STALE_SECONDS = 120;

function describeAge(seconds: number): string {
  if (seconds < 7200) return formatDuration(seconds);
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

function DataAge({ arrivedAt }: Pick<LiveRun, 'arrivedAt'>): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(clock);
  }, []);
  if (arrivedAt === null) return <Badge tone="warning">No data yet</Badge>;
  const seconds = Math.max(0, (now - arrivedAt) / 1000);
  const isStale = seconds > STALE_SECONDS;
  return (
    <Badge tone={isStale ? 'warning' : 'good'}>
      {isStale ? 'Stale: data' : 'Data'} {describeAge(seconds)} old
    </Badge>
  );
}

async function exportCalls(name: string): Promise<void> {
  const blob = await currentLink()?.ask((host) => host.callsCsv(name));
  if (blob) download(`${safeStem(name)} live calls.csv`, blob);
}

async function addToProject(): Promise<void> {
  const well = await currentLink()?.ask((host) => host.wellAsRead());
  if (!well) return;
  await addWells({ wells: [well], tables: [] });
  toast('The rows so far are in the project.');
}

export function RunToolbar(): ReactNode {
  const run = useLive((live) => live.run);
  const hasOpenLine = useLive((live) => live.hasOpenLine);
  const speed = replaySpeed.useValue();
  if (!run) return null;
  const { source, isPaused, notices } = run;
  const name = wellNameOf(run);
  const isOver = run.state.replayed === replayedWell(run)?.depth.length;
  return (
    <>
      <strong className="truncate live-name" title={source.name}>
        {name}
      </strong>
      {source.kind === 'replay' ? <Badge tone="accent">{isOver ? 'Replay finished' : 'Replay'}</Badge> : null}
      {!isOver && <DataAge arrivedAt={run.arrivedAt} />}
      {hasOpenLine && (
        <Badge title="The file's last line has no line end yet, so it is held back.">
          Last line unfinished
        </Badge>
      )}
      {notices.length > 0 && (
        <Popover
          label="Notices"
          trigger={<Button variant="ghost">{countOf(notices.length, 'notice')}</Button>}
        >
          <ul className="live-list">
            {notices.map((notice) => (
              <li key={notice.message}>{describeNotice(notice)}</li>
            ))}
          </ul>
        </Popover>
      )}
      <Spacer />
      {source.kind === 'replay' && (
        <Select label="Speed" value={speed} options={SPEEDS} onChange={replaySpeed.set} />
      )}
      {source.kind === 'drop' ? (
        <Button
          icon={FileUp}
          onClick={() => void pickFiles({ multiple: true }).then(followFiles).catch(toastError)}
        >
          Add an update
        </Button>
      ) : (
        <Button
          icon={isPaused ? Play : Pause}
          disabled={isOver}
          onClick={() => changeRun(() => ({ isPaused: !isPaused }))}
        >
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
      )}
      <IconButton
        icon={Download}
        label="Export the calls"
        onClick={() => void exportCalls(name).catch(toastError)}
      />
      {run.state.log && (
        <IconButton
          icon={FolderInput}
          label="Add the rows so far to the project"
          onClick={() => void addToProject().catch(toastError)}
        />
      )}
      <Button icon={Square} onClick={stopFollowing}>
        End
      </Button>
    </>
  );
}
