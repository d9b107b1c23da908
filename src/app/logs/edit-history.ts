import { create } from 'zustand';
import { entryOf, type FieldSettings } from '../../wells/field-settings.ts';
import { updateSettings, useProject } from '../stores/project.ts';
import { setCurrentWell } from '../stores/view.ts';

/** The settings that are edited on the tracks. Each is keyed by well id. */
type Layer = 'corrections' | 'labelShifts' | 'pickedTops';

interface Edit {
  layer: Layer;
  wellId: string;
  before: FieldSettings[Layer][string] | undefined;
  after: FieldSettings[Layer][string] | undefined;
}

export const useEditHistory = create<{ done: Edit[]; undone: Edit[] }>(() => ({ done: [], undone: [] }));

let isOwnChange = false;

function write({ layer, wellId }: Edit, value: Edit['after']): void {
  isOwnChange = true;
  updateSettings((settings) => {
    const others = Object.entries(settings[layer]).filter(([id]) => id !== wellId);
    return { [layer]: Object.fromEntries(value === undefined ? others : [...others, [wellId, value]]) };
  });
  isOwnChange = false;
}

// Once another screen or another project has changed a layer, these steps would undo the wrong thing.
useProject.subscribe(({ settings }, last) => {
  const { done, undone } = useEditHistory.getState();
  const isOvertaken = ({ layer }: Edit): boolean => settings[layer] !== last.settings[layer];
  if (!isOwnChange && [...done, ...undone].some(isOvertaken))
    useEditHistory.setState({ done: [], undone: [] });
});

/** Changes one well's entry of a layer, as a step that can be undone. */
export function editWell<Name extends Layer>(
  layer: Name,
  wellId: string,
  change: (held: FieldSettings[Name][string] | undefined) => FieldSettings[Name][string] | undefined,
): void {
  const entries = useProject.getState().settings[layer] as Record<string, FieldSettings[Name][string]>;
  const before = entryOf(entries, wellId);
  const edit: Edit = { layer, wellId, before, after: change(before) };
  if (JSON.stringify(edit.after) === JSON.stringify(before)) return;
  write(edit, edit.after);
  useEditHistory.setState(({ done }) => ({ done: [...done, edit], undone: [] }));
}

export function undoEdit(): void {
  const { done, undone } = useEditHistory.getState();
  const edit = done.at(-1);
  if (!edit) return;
  write(edit, edit.before);
  setCurrentWell(edit.wellId);
  useEditHistory.setState({ done: done.slice(0, -1), undone: [...undone, edit] });
}

export function redoEdit(): void {
  const { done, undone } = useEditHistory.getState();
  const edit = undone.at(-1);
  if (!edit) return;
  write(edit, edit.after);
  setCurrentWell(edit.wellId);
  useEditHistory.setState({ done: [...done, edit], undone: undone.slice(0, -1) });
}
