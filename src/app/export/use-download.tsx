import { type ReactNode, useState } from 'react';
import type { WorkflowInput, WorkflowName, WorkflowOutput } from '../../../workers/jobs.ts';
import { describeNotice, type Notice } from '../../base/refusal.ts';
import type { Download } from '../../workflows/export/download.ts';
import { useJob } from '../jobs/use-job.ts';
import { countOf, Disclosure, download, JobProgress, toast } from '../ui/index.ts';

type ExportName = {
  [Name in WorkflowName]: WorkflowOutput<Name> extends Download ? Name : never;
}[WorkflowName];

interface Downloader<Name extends ExportName> {
  start: (input: WorkflowInput<Name>) => void;
  isRunning: boolean;
  /** Progress, the last error, or what the last export had to change or leave out. */
  status: ReactNode;
}

const MOST_NOTES_SHOWN = 200;

/** Makes a file on a worker, and hands it to the browser even if the user has gone to another screen. */
export function useDownload<Name extends ExportName>(name: Name, title: string): Downloader<Name> {
  const job = useJob(name, title);
  const [notices, setNotices] = useState<Notice[]>([]);
  const start = async (input: WorkflowInput<Name>): Promise<void> => {
    setNotices([]);
    const made = (await job.run(input)) as Download | undefined;
    if (!made) return;
    download(made.name, made.blob);
    setNotices(made.notices);
    const notes = made.notices.length > 0 ? `, with ${countOf(made.notices.length, 'note')}` : '';
    toast(`Exported ${made.name}${notes}.`, { tone: 'good' });
  };
  const status = (
    <>
      <JobProgress job={job} />
      {notices.length > 0 && (
        <Disclosure title={`${countOf(notices.length, 'note')} on the last export`}>
          <ul className="export-notes small">
            {notices.slice(0, MOST_NOTES_SHOWN).map((notice, position) => (
              <li key={position}>{describeNotice(notice)}</li>
            ))}
            {notices.length > MOST_NOTES_SHOWN && <li>and {notices.length - MOST_NOTES_SHOWN} more</li>}
          </ul>
        </Disclosure>
      )}
    </>
  );
  return { start: (input) => void start(input), isRunning: job.running !== null, status };
}
