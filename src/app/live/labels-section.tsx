import { GraduationCap, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LiveLabel } from '../../workflows/live/live-host.ts';
import { Button, Disclosure, NumberField, Section, Select, toastError } from '../ui/index.ts';
import { changeLabels } from './live-control.ts';
import { useLive } from './live-store.ts';

/** Labels that arrive while drilling, such as cuttings descriptions. Each adds trees to the model in use. */
export function LabelsSection(): ReactNode {
  const labels = useLive(({ run }) => run?.labels) ?? [];
  const classes = useLive(({ run }) => run?.scheme.classes) ?? [];
  const [top, setTop] = useState<number | null>(null);
  const [base, setBase] = useState<number | null>(null);
  const [rock, setRock] = useState(0);
  const [isLearning, setIsLearning] = useState(false);
  const learn = (next: LiveLabel[]): void => {
    setIsLearning(true);
    void changeLabels(next)
      .catch(toastError)
      .finally(() => setIsLearning(false));
  };
  return (
    <Section>
      <Disclosure
        title={labels.length > 0 ? `Learn from cuttings (${labels.length})` : 'Learn from cuttings'}
      >
        <p className="muted small">
          Each described interval updates the model for the calls still to come. Final calls stay.
        </p>
        <div className="row live-pair">
          <NumberField label="From" unit="m" value={top} onChange={setTop} />
          <NumberField label="To" unit="m" value={base} onChange={setBase} />
        </div>
        <Select
          label="Described rock"
          value={rock}
          options={classes.map(({ name }, value) => ({ value, label: name }))}
          onChange={setRock}
        />
        <div className="row">
          <Button
            icon={GraduationCap}
            disabled={isLearning}
            onClick={() => top !== null && base !== null && learn([...labels, { top, base, rock }])}
          >
            Learn
          </Button>
          <Button
            icon={Undo2}
            disabled={isLearning || labels.length === 0}
            onClick={() => learn(labels.slice(0, -1))}
          >
            Roll back
          </Button>
        </div>
        {[...labels.entries()].reverse().map(([position, label]) => (
          <p key={position} className="small">
            {label.top} to {label.base} m: {classes[label.rock].name}
          </p>
        ))}
      </Disclosure>
    </Section>
  );
}
