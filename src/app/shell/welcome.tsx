import { FileUp, FlaskConical, FolderOpen, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRunningJobs } from '../jobs/running-jobs.ts';
import { addDemoField, receiveFiles } from '../stores/receive-files.ts';
import { Button } from '../ui/button.tsx';
import { pickFiles } from '../ui/files.ts';
import { JobProgress } from '../ui/job-progress.tsx';
import { AddFilesButton } from './add-files-button.tsx';
import { namedFile } from './dropped-files.ts';

const STEPS = [
  ['See', 'A model trained on 98 North Sea wells calls the lithology at once. No labels are needed.'],
  [
    'Train',
    'With core or an interpretation in a few wells, train your own and test it on wells it has not seen.',
  ],
  ['Deliver', 'Export LAS, CSV, scaled PDF log plots and a report, or follow a well while it is drilled.'],
];

async function pickFolder(): Promise<void> {
  const files = await pickFiles({ folder: true });
  await receiveFiles(files.map(namedFile).filter(({ name }) => !name.includes('/.')));
}

/** Stands in for a screen while the project has no wells. */
export function Welcome({ title }: { title: string }): ReactNode {
  const running = useRunningJobs(({ jobs }) => jobs.at(0) ?? null);
  return (
    <div className="welcome">
      <div className="drop-zone">
        <FileUp size={38} strokeWidth={1.3} />
        <h2>{title}</h2>
        <p className="muted">
          Drop LAS, CSV, Excel or WITSML files anywhere on this page, loose or in folders and zips.
          <br />
          Tops, surveys and core descriptions can come with them.
        </p>
        <div className="welcome-actions row">
          {running ? (
            <div className="grow">
              <JobProgress job={{ running }} />
            </div>
          ) : (
            <>
              <AddFilesButton variant="primary">Choose files</AddFilesButton>
              <Button icon={FolderOpen} onClick={() => void pickFolder()}>
                Choose a folder
              </Button>
              <Button icon={FlaskConical} onClick={() => void addDemoField()}>
                Load the simulated demo field
              </Button>
            </>
          )}
        </div>
      </div>
      <ol className="welcome-steps">
        {STEPS.map(([step, text]) => (
          <li key={step}>
            <h3>{step}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ol>
      <p className="row muted small">
        <ShieldCheck size={15} />
        Your files never leave this computer, and after one visit the page works offline.
      </p>
    </div>
  );
}
