import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { trackLayout } from '../logs/layout/layout-store.ts';
import { useSession } from '../storage/session.ts';
import { minimumBed } from '../stores/predictions.ts';
import { useProject } from '../stores/project.ts';
import { Button, Panel, TextField } from '../ui/index.ts';
import { useLatestRun } from '../validate/runs.ts';
import { choose, exportChoices } from './export-choices.ts';
import { type Deliverables, printedLogs } from './use-deliverables.ts';
import { useDownload } from './use-download.tsx';

export function ReportPanel({ ready }: { ready: Deliverables | null }): ReactNode {
  const { reportTitle } = exportChoices.useValue();
  const usualTitle = `${useSession((session) => session.name)} lithology report`;
  const latest = useLatestRun();
  const { start, isRunning, status } = useDownload('exportReport', 'Writing the report');

  const save = (): void => {
    if (!ready) return;
    const { field, lithology, basis } = ready;
    const { runs, notices, refused, settings } = useProject.getState();
    const filesOf = field.reports.map((report) => [...new Set(report.runs.map((run) => runs[run].file))]);
    const wells = ready.wells.map(({ well }) => ({ well, files: filesOf[field.wells.indexOf(well)] }));
    const chosenFiles = new Set(wells.flatMap(({ files }) => files));
    const otherFiles = new Set<string | undefined>(filesOf.flat().filter((file) => !chosenFiles.has(file)));
    const { scheme, heldOut, options, credit, usableCurves, trainedOn } = ready.model.model;
    start({
      title: reportTitle.trim() || usualTitle,
      date: new Date().toLocaleDateString('en-GB', { dateStyle: 'long' }),
      data: {
        wells,
        notices: [...notices, ...field.notices].filter(({ file }) => !otherFiles.has(file)),
        refused,
      },
      settings,
      model: {
        name: ready.model.name,
        trainingWells: trainedOn.length,
        scheme,
        heldOut,
        options,
        credit,
        usableCurves,
      },
      minimumBed: minimumBed.get(),
      validation: latest?.fitsField ? latest.run : null,
      lithology,
      basis,
      logs: printedLogs(ready, trackLayout.get()),
    });
  };
  return (
    <Panel title="Report">
      <p className="muted">
        One HTML file: data and repairs, settings, scores, thickness by zone and a plot of each well.
        {latest?.fitsField && ' It includes the latest validation.'}
      </p>
      <TextField
        label="Title"
        lazy
        placeholder={usualTitle}
        value={reportTitle}
        onChange={(value) => choose({ reportTitle: value })}
      />
      <div className="row export-actions">
        <Button icon={Download} disabled={!ready || isRunning} onClick={save}>
          Export report
        </Button>
      </div>
      {status}
    </Panel>
  );
}
