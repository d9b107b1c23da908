import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { PAPER_SCALES, PAPERS, type PaperName } from '../../plots/print/papers.ts';
import type { PrintOptions } from '../../plots/print/print-logs.ts';
import { useFacies } from '../explore/facies-store.ts';
import { DepthField } from '../logs/depth-field.tsx';
import { trackLayout } from '../logs/layout/layout-store.ts';
import { addressOf } from '../shell/navigation.ts';
import { Button, Panel, Select } from '../ui/index.ts';
import { choose, exportChoices } from './export-choices.ts';
import { type Deliverables, printedLogs } from './use-deliverables.ts';
import { useDownload } from './use-download.tsx';

const SCALES = [
  ...PAPER_SCALES.map((value) => ({ value, label: `1:${value}` })),
  { value: null, label: 'Fit (SVG, PNG)' },
];
const PAPER_CHOICES = (Object.keys(PAPERS) as PaperName[]).map((value) => ({ value, label: value }));
const ENDS = [
  { end: 'top', label: 'From', placeholder: 'Top' },
  { end: 'base', label: 'To', placeholder: 'Base' },
] as const;

export function LogPlotsPanel({ ready }: { ready: Deliverables | null }): ReactNode {
  const { scale, paper, interval, withClusters } = exportChoices.useValue();
  const layout = trackLayout.useValue();
  const facies = useFacies();
  const { start, isRunning, status } = useDownload('printLogs', 'Drawing log plots');
  const save = (options: PrintOptions): void => {
    if (!ready) return;
    const logs = printedLogs(ready, layout).map((log) => ({ ...log, interval }));
    start({ logs, facies: withClusters ? facies : null, options });
  };
  const isBlocked = !ready || isRunning;
  return (
    <Panel title="Log plots">
      <p className="muted">
        The tracks of the <a href={addressOf('logs')}>Logs</a> screen at a true scale, with header and legend.
      </p>
      <div className="export-pairs">
        <Select label="Scale" value={scale} options={SCALES} onChange={(value) => choose({ scale: value })} />
        <Select
          label="Paper"
          value={paper}
          options={PAPER_CHOICES}
          onChange={(value) => choose({ paper: value })}
        />
        {ENDS.map(({ end, label, placeholder }) => (
          <DepthField
            key={end}
            label={`${label} ${layout.depthReference}`}
            placeholder={placeholder}
            metres={interval[end] ?? null}
            onChange={(metres) => choose({ interval: { ...interval, [end]: metres } })}
            onClear={() => choose({ interval: { ...interval, [end]: undefined } })}
          />
        ))}
      </div>
      <div className="row export-actions">
        <Button
          icon={Download}
          disabled={isBlocked || !scale}
          onClick={() => scale && save({ format: 'pdf', scale, paper })}
        >
          Export PDF
        </Button>
        {(['svg', 'png'] as const).map((format) => (
          <Button
            key={format}
            aria-label={`Export ${format.toUpperCase()}`}
            disabled={isBlocked}
            onClick={() => save({ format, scale })}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      {status}
    </Panel>
  );
}
