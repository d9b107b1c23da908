import { Check, CircleAlert, Network, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRunningJobs } from '../jobs/running-jobs.ts';
import { useSaveState } from '../storage/autosave.ts';
import { useSession } from '../storage/session.ts';
import { useField } from '../stores/field.ts';
import { retryPredictions } from '../stores/keep-predicted.ts';
import { useActiveModelName } from '../stores/models.ts';
import { usePredictionState } from '../stores/predictions.ts';
import { EMPTY_PROJECT, useProject } from '../stores/project.ts';
import { useReceiving } from '../stores/receive-files.ts';
import { IconButton } from '../ui/button.tsx';
import { countOf } from '../ui/format.ts';
import { describeProgress } from '../ui/job-progress.tsx';
import { addressOf } from './navigation.ts';
import { useOffline } from './offline.ts';

function RunningJobs(): ReactNode {
  return useRunningJobs((state) => state.jobs).map((job) => (
    <div key={job.id} className="row status-job" title={job.stage}>
      <span className="truncate">{job.title}</span>
      <progress className="progress" aria-label={job.title} value={job.done} />
      <span className="truncate">{describeProgress(job)}</span>
      <IconButton icon={X} label={`Stop: ${job.title}`} onClick={job.cancel} />
    </div>
  ));
}

function FieldSummary(): ReactNode {
  const wells = useField()?.wells;
  const modelName = useActiveModelName();
  const failures = usePredictionState((state) => state.failures);
  if (!wells) return null;
  const rows = wells.reduce((sum, { depth }) => sum + depth.length, 0);
  return (
    <>
      <span>
        {countOf(wells.length, 'well')}, {countOf(rows, 'row')}
      </span>
      <a className="row status-model" href={addressOf('model')} title="The model that predicts every well">
        <Network size={13} />
        <span className="truncate">{modelName}</span>
      </a>
      {failures.size > 0 && (
        <button
          type="button"
          className="link-button"
          title={[...failures.values()][0]}
          onClick={retryPredictions}
        >
          {countOf(failures.size, 'well')} not predicted: try again
        </button>
      )}
    </>
  );
}

function OfflineStatus(): ReactNode {
  const { isReady, install } = useOffline();
  return (
    <>
      {install && (
        <button type="button" className="link-button" onClick={install}>
          Install as an app
        </button>
      )}
      {isReady && <span>Ready offline</span>}
    </>
  );
}

function SaveStatus(): ReactNode {
  const { hasUnsaved, problem } = useSaveState();
  const isUntouched = useProject((project) => project === EMPTY_PROJECT);
  if (isUntouched) return null;
  return (
    <span className="row status-save">
      {problem ? <CircleAlert size={13} /> : !hasUnsaved && <Check size={13} />}
      {problem ? 'Not saved' : hasUnsaved ? 'Saving…' : 'Saved'}
    </span>
  );
}

export function StatusBar(): ReactNode {
  const isOpening = useSession(({ status }) => status === 'opening');
  const isReceiving = useReceiving((count) => count > 0);
  const hasJobs = useRunningJobs(({ jobs }) => jobs.length > 0);
  const isSaving = useSaveState(({ hasUnsaved, problem }) => hasUnsaved && !problem);
  return (
    <footer className="status-bar" data-busy={isOpening || isReceiving || hasJobs || isSaving}>
      <FieldSummary />
      <span className="grow" />
      <RunningJobs />
      {!crossOriginIsolated && (
        <span title="This host sends no isolation headers. From the next visit on, Lithoscope adds them itself and uses every core.">
          One thread
        </span>
      )}
      <OfflineStatus />
      <SaveStatus />
    </footer>
  );
}
