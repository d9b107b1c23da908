import { Ban, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Field, PreparedWell } from '../../../wells/field.ts';
import { entryOf } from '../../../wells/field-settings.ts';
import { useProject } from '../../stores/project.ts';
import { Button, Section, Segmented, TextField } from '../../ui/index.ts';
import { DepthField } from '../depth-field.tsx';
import { editWell } from '../edit-history.ts';
import { type Brush, useLogsView } from '../logs-view.ts';
import { Swatch } from '../swatch.tsx';
import { useSharedSelection } from '../viewer/use-shared-selection.ts';
import { brushName, paint, useBrush } from './correction-tool.ts';
import { RetrainSection } from './retrain-section.tsx';
import { ReviewSection } from './review-section.tsx';
import type { WellCorrections } from './use-corrections.ts';

const TOOLS = [
  { value: 'paint', label: 'Paint' },
  { value: 'boundary', label: 'Drag beds' },
  { value: 'core', label: 'Shift core' },
] as const;

const HINTS = {
  paint: 'Drag down a lithology column to paint, or click a bed to fill it.',
  boundary: 'Drag a bed in a lithology column to move its nearer boundary.',
  core: 'Drag the labelled column up or down. All of this well’s imported labels move together.',
};

interface CorrectPanelProps {
  field: Field;
  well: PreparedWell;
  edits: WellCorrections;
}

export function CorrectPanel({ field, well, edits }: CorrectPanelProps): ReactNode {
  const correcting = useLogsView((view) => view.correcting);
  const shift = useProject(({ settings }) => entryOf(settings.labelShifts, well.id) ?? 0);
  const brush = useBrush(edits.palette);
  return (
    <>
      <ReviewSection field={field} well={well} edits={edits} brush={brush} />
      <Section title="Correct by hand">
        <Segmented
          label="Tool"
          value={correcting}
          options={TOOLS}
          onChange={(tool) => useLogsView.setState({ correcting: tool })}
        />
        <p className="muted small">{HINTS[correcting]}</p>
        {correcting === 'paint' && <Palette well={well} edits={edits} brush={brush} />}
        {correcting === 'core' && (
          <DepthField
            label="Labels moved down by"
            metres={shift}
            onChange={(metres) => editWell('labelShifts', well.id, () => metres || undefined)}
          />
        )}
      </Section>
      <RetrainSection field={field} />
    </>
  );
}

function Palette({ well, edits, brush }: Omit<CorrectPanelProps, 'field'> & { brush: Brush }): ReactNode {
  const { selection } = useSharedSelection(well);
  const choice = (option: Brush, mark: ReactNode): ReactNode => (
    <button
      key={brushName(option)}
      type="button"
      className="logs-list-name"
      title={brushName(option)}
      aria-pressed={brushName(option) === brushName(brush)}
      onClick={() => useLogsView.setState({ brush: option })}
    >
      {mark}
      <span className="truncate">{brushName(option)}</span>
    </button>
  );
  const isNew =
    brush !== 'eraser' && brush.label !== null && !edits.palette.some(({ name }) => name === brush.label);
  return (
    <>
      <fieldset className="logs-palette" aria-label="Lithology to paint">
        {edits.palette.map((rock) => choice({ label: rock.name }, <Swatch {...rock} />))}
        {choice({ label: null }, <Ban size={15} />)}
        {choice('eraser', <Eraser size={15} />)}
      </fieldset>
      <TextField
        label="Another lithology"
        hideLabel
        placeholder="Another lithology…"
        lazy
        value={isNew ? brushName(brush) : ''}
        onChange={(name) => useLogsView.setState({ brush: name.trim() ? { label: name.trim() } : null })}
      />
      {selection.length > 0 && (
        <Button
          onClick={() =>
            paint(
              well.id,
              selection.map((interval) => ({ ...interval, brush })),
            )
          }
        >
          Paint the selected depths
        </Button>
      )}
    </>
  );
}
