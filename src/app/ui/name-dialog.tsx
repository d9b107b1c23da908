import { type ReactNode, useId, useState } from 'react';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';
import { Dialog } from './overlays.tsx';

interface NameDialogProps {
  title: string;
  /** The main button's text. */
  action: string;
  name: string;
  onName: (name: string) => void;
  onClose: () => void;
}

export function NameDialog({ title, action, name, onName, onClose }: NameDialogProps): ReactNode {
  const [text, setText] = useState(name);
  const form = useId();
  return (
    <Dialog
      title={title}
      width={380}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={text.trim() === ''}>
            {action}
          </Button>
        </>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onName(text.trim());
          onClose();
        }}
      >
        <TextField label="Name" value={text} onChange={setText} />
      </form>
    </Dialog>
  );
}
