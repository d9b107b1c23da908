import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportedWell, LogFormat } from '../../workflows/export/well-file.ts';
import { useFacies } from '../explore/facies-store.ts';
import { Button, Checkbox, Panel } from '../ui/index.ts';
import { choose, exportChoices } from './export-choices.ts';
import type { Deliverables } from './use-deliverables.ts';
import { useDownload } from './use-download.tsx';

function exportedWells({ wells, correctedScheme: { classes } }: Deliverables): ExportedWell[] {
  const description = 'Model-labelled lithology with corrections by hand';
  return wells.map(({ corrected, ...well }) => ({
    ...well,
    extras: corrected ? [{ mnemonic: 'LITH_EDIT', description, values: corrected.classes, classes }] : [],
  }));
}

export function LogFilesPanel({ ready }: { ready: Deliverables | null }): ReactNode {
  const { withCurves, withClusters } = exportChoices.useValue();
  const facies = useFacies();
  const { start, isRunning, status } = useDownload('exportLogs', 'Exporting logs');
  const save = (format: LogFormat): void => {
    if (!ready) return;
    start({
      wells: exportedWells(ready),
      facies: withClusters ? facies : null,
      options: { format, withCurves, modelName: ready.model.name },
    });
  };
  return (
    <Panel title="Log files">
      <p className="muted">
        Lithology, confidence and class probabilities at the depths that were read. Several wells come as a
        zip.
      </p>
      <Checkbox
        label="With the original curves"
        checked={withCurves}
        onChange={(checked) => choose({ withCurves: checked })}
      />
      {facies && (
        <Checkbox
          label="With electrofacies"
          checked={withClusters}
          onChange={(checked) => choose({ withClusters: checked })}
        />
      )}
      <div className="row export-actions">
        <Button variant="primary" icon={Download} disabled={!ready || isRunning} onClick={() => save('las')}>
          Export LAS
        </Button>
        <Button disabled={!ready || isRunning} onClick={() => save('csv')}>
          Export CSV
        </Button>
      </div>
      {status}
    </Panel>
  );
}
