import { type ReactNode, useMemo, useState } from 'react';
import type { ReadHints } from '../../formats/read/reading.ts';
import type { InputFile } from '../../workflows/import-files.ts';
import type { Trial } from '../../workflows/preview-file.ts';
import { type Computed, useComputed } from '../jobs/use-computed.ts';
import { useReceiving } from '../stores/receive-files.ts';
import { Button, Callout, Checkbox, countOf, Dialog, Spacer, toastError } from '../ui/index.ts';
import { ColumnTable } from './column-table.tsx';
import { FileOptions, LayoutOptions, Remedies } from './options.tsx';
import { closePreviews, sourceOf, usePreviews } from './previews.ts';
import { readAgain } from './read-again.ts';
import './import-preview.css';

function Outcome({ trial }: { trial: Computed<Trial> }): ReactNode {
  const { value, error } = trial;
  if (!value && !error) return <Callout tone="neutral">Reading the file…</Callout>;
  const { refusal, found = [], notices = [] } = value ?? {};
  if (refusal || error)
    return (
      <Callout tone="warning">
        <strong>Not readable yet{refusal?.line ? `, at line ${refusal.line}` : ''}:</strong>{' '}
        {refusal?.message ?? error}
      </Callout>
    );
  return (
    <Callout tone="good">
      <strong>Ready:</strong> {found.join('; ')}.
      {notices.length > 0 && (
        <span className="muted">
          {' '}
          {notices
            .slice(0, 3)
            .map(({ message }) => message)
            .join(' · ')}
        </span>
      )}
    </Callout>
  );
}

/** Lets the user say which column is which, and shows at once what that makes of the file. */
export default function PreviewDialog({
  source,
  waiting,
}: {
  source: InputFile;
  waiting: string[];
}): ReactNode {
  const { name, blob, part } = source;
  const file = part ?? name;
  const [hints, setHints] = useState<ReadHints>(source.hints ?? {});
  const [isForAll, setIsForAll] = useState(false);
  const input = useMemo(() => ({ name, blob, part, hints }), [name, blob, part, hints]);
  const latest = useComputed('previewFile', input);
  const trial = useComputed('tryFile', input);
  // The controls stay in place, and keep the focus, while the next preview is made.
  const [preview, setPreview] = useState(latest.value);
  if (latest.value && latest.value !== preview) setPreview(latest.value);

  const change = (more: ReadHints): void => setHints({ ...hints, ...more });
  const add = (): void => {
    const { sources } = usePreviews.getState();
    const alike = (isForAll ? waiting : []).flatMap((other) => sourceOf(other, sources) ?? []);
    closePreviews([file, ...(isForAll ? waiting : [])]);
    useReceiving.setState((count) => count + 1);
    void readAgain([input, ...alike.map((other) => ({ ...other, hints: { ...hints, well: undefined } }))])
      .catch(toastError)
      .finally(() => useReceiving.setState((count) => count - 1));
  };

  const footer = (
    <>
      {waiting.length > 0 && (
        <Checkbox
          label={`Read ${countOf(waiting.length, 'more waiting file')} the same way`}
          checked={isForAll}
          onChange={setIsForAll}
        />
      )}
      <Spacer />
      <Button onClick={() => closePreviews([file])}>Skip this file</Button>
      <Button variant="primary" disabled={!trial.value || trial.value.refusal !== undefined} onClick={add}>
        Add to project
      </Button>
    </>
  );
  return (
    <Dialog
      title={`How to read ${file}`}
      width={960}
      footer={footer}
      onClose={() => closePreviews([file, ...waiting])}
    >
      <output className="import-preview-outcome">
        <Outcome trial={trial} />
      </output>
      {preview && (
        <>
          <FileOptions preview={preview} hints={hints} onChange={change} />
          <Remedies refusal={trial.value?.refusal} hints={hints} onChange={change} />
          <ColumnTable preview={preview} hints={hints} onChange={change} />
        </>
      )}
      <LayoutOptions preview={preview} hints={hints} onChange={change} />
    </Dialog>
  );
}
