import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BUILT_IN_TEMPLATES } from '../../../plots/tracks/templates.ts';
import { Button, IconButton, Section, TextField, toastUndo } from '../../ui/index.ts';
import { changeTracks, savedTemplates, type Template, trackLayout } from './layout-store.ts';

const BUILT_IN = Object.entries(BUILT_IN_TEMPLATES).map(([name, { tracks }]): Template => ({ name, tracks }));

function apply({ name, tracks }: Template): void {
  const before = trackLayout.get().tracks;
  changeTracks(() => tracks);
  toastUndo(`Applied the template ${name}.`, () => changeTracks(() => before));
}

function changeSaved(message: string, templates: Template[]): void {
  const before = savedTemplates.get();
  savedTemplates.set(templates);
  toastUndo(message, () => savedTemplates.set(before));
}

export function Templates(): ReactNode {
  const saved = savedTemplates.useValue();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const without = (unwanted: string): Template[] => saved.filter((template) => template.name !== unwanted);
  return (
    <Section title="Templates">
      <ul className="logs-list" aria-label="Templates">
        {[...BUILT_IN, ...saved].map((template, position) => (
          <li key={position} className="logs-list-row">
            <button type="button" className="logs-list-name" onClick={() => apply(template)}>
              <span className="truncate">{template.name}</span>
            </button>
            {saved.includes(template) && (
              <IconButton
                icon={Trash2}
                label={`Delete the template ${template.name}`}
                onClick={() => changeSaved(`Deleted the template ${template.name}.`, without(template.name))}
              />
            )}
          </li>
        ))}
      </ul>
      <form
        className="logs-inline"
        onSubmit={(event) => {
          event.preventDefault();
          changeSaved(`Saved the template ${name}.`, [
            ...without(name),
            { name, tracks: trackLayout.get().tracks },
          ]);
          setTyped('');
        }}
      >
        <TextField
          label="Save these tracks as"
          value={typed}
          onChange={setTyped}
          placeholder="Template name"
        />
        <Button type="submit" disabled={name === ''}>
          Save
        </Button>
      </form>
    </Section>
  );
}
