import { type ReactNode, useState } from 'react';
import { type AdviceEntry, standingOf } from '../../workflows/live/record.ts';
import { Button, Callout, Section } from '../ui/index.ts';
import { formatMetres } from './bit-section.tsx';
import { useLive } from './live-store.ts';
import { SignOffDialog } from './sign-off-dialog.tsx';

function Advice({ entry, onSign }: { entry: AdviceEntry; onSign: () => void }): ReactNode {
  const { stands, text } = standingOf(entry);
  return (
    <>
      <Callout
        tone={stands ? 'good' : 'warning'}
        actions={!stands && !entry.signOff && <Button onClick={onSign}>Sign off</Button>}
      >
        {text}
      </Callout>
      <p>
        <strong>{entry.rock}</strong>, advised at {formatMetres(entry.depth)}. {entry.advice}.
      </p>
    </>
  );
}

export function AdviceSection(): ReactNode {
  const entry = useLive(({ run }) => run?.record.at(-1));
  const [signing, setSigning] = useState<AdviceEntry | null>(null);
  return (
    <Section title="Advice">
      <div className="stack live-advice">
        {entry ? (
          <Advice entry={entry} onSign={() => setSigning(entry)} />
        ) : (
          <p className="muted">Advice follows once a rock has held at the bit.</p>
        )}
      </div>
      {signing && <SignOffDialog entry={signing} onClose={() => setSigning(null)} />}
    </Section>
  );
}
