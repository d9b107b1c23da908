import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRunningJobs } from '../jobs/running-jobs.ts';
import { IconButton } from '../ui/button.tsx';
import { describeProgress } from '../ui/job-progress.tsx';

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

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <span className="grow" />
      <RunningJobs />
    </footer>
  );
}
