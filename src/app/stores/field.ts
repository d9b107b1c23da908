import { create } from 'zustand';
import { mnemonicKey } from '../../wells/families.ts';
import type { PreparedWell } from '../../wells/field.ts';
import { measuresAlike } from '../../wells/measure-well.ts';
import type { Well } from '../../wells/well.ts';
import type { FieldInput, PreparedField } from '../../workflows/prepare-field.ts';
import type { StampedField, WellStamps } from '../../workflows/project/stamped-field.ts';
import { runJob } from '../jobs/run-job.ts';
import { isCancellation, messageOf } from '../ui/toasts.tsx';
import { updateSettings, useProject } from './project.ts';
import { setSelection, useView } from './view.ts';

interface FieldState {
  /** While the next one is being prepared, this is still the last. */
  field: PreparedField | null;
  /** The project's runs when `field` was prepared, which its reports refer to by position. */
  runs: Well[];
  stamp: string;
  wellStamps: Map<string, WellStamps>;
  isPreparing: boolean;
  /** Why `field` does not follow the project's files and settings. */
  error: string | null;
}

export const useFieldState = create<FieldState>(() => ({
  field: null,
  runs: [],
  stamp: '',
  wellStamps: new Map(),
  isPreparing: false,
  error: null,
}));

/** The project's wells with its settings applied; null while it has none. */
export function useField(): PreparedField | null {
  return useFieldState((state) => state.field);
}

export function currentWellOf(wells: PreparedWell[] | undefined, wellId: string | null): PreparedWell | null {
  return wells?.find((well) => well.id === wellId) ?? wells?.[0] ?? null;
}

export function useCurrentWell(): PreparedWell | null {
  return currentWellOf(
    useField()?.wells,
    useView((view) => view.wellId),
  );
}

function adopt({ field, stamp, wellStamps }: StampedField, runs: Well[]): void {
  const last = useFieldState.getState();
  const lastWells = new Map(last.field?.wells.map((well) => [well.id, well]));
  const isUnchanged = (id: string, part: keyof WellStamps): boolean =>
    last.wellStamps.get(id)?.[part] === wellStamps.get(id)?.[part];
  // A well that did not change stays the same object, so nothing that was drawn from it is redone.
  const wells = field.wells.map((well) =>
    isUnchanged(well.id, 'inputs') && isUnchanged(well.id, 'labels')
      ? (lastWells.get(well.id) ?? well)
      : well,
  );
  const rowsOf = new Map(wells.map(({ id, depth }) => [id, depth.length]));
  const selected = Object.keys(useView.getState().selection?.rows ?? {});
  if (selected.some((id) => rowsOf.get(id) !== lastWells.get(id)?.depth.length)) setSelection(null);
  useFieldState.setState({ field: { ...field, wells }, runs, stamp, wellStamps, isPreparing: false });
}

/** Where the files that held the label have been removed, the likeliest column of those that are left. */
function standInLabel({ labelColumns }: PreparedField, label: string | null): string | undefined {
  if (label === null || labelColumns.some(({ name }) => mnemonicKey(name) === mnemonicKey(label)))
    return undefined;
  return labelColumns.find(({ likely }) => likely)?.name;
}

let preparing = new AbortController();
/** What the present field was prepared from. */
let preparedFrom: FieldInput | null = null;

export async function prepareAgain(): Promise<void> {
  preparing.abort();
  preparing = new AbortController();
  const { signal } = preparing;
  const { runs, tables, settings } = useProject.getState();
  if (runs.length === 0) {
    preparedFrom = null;
    return useFieldState.setState(useFieldState.getInitialState(), true);
  }
  useFieldState.setState({ isPreparing: true, error: null });
  try {
    const options = { title: 'Preparing wells', isRepeatable: true, signal };
    const keepsLogs =
      preparedFrom?.runs === runs &&
      preparedFrom.tables === tables &&
      measuresAlike(preparedFrom.settings, settings);
    const earlier = (keepsLogs && useFieldState.getState().field) || undefined;
    const prepared = await runJob('prepareStampedField', { runs, tables, settings, earlier }, options);
    if (signal.aborted) return;
    const standIn = standInLabel(prepared.field, settings.labelColumn);
    if (standIn) return updateSettings({ labelColumn: standIn });
    preparedFrom = { runs, tables, settings };
    adopt(prepared, runs);
  } catch (error) {
    if (signal.aborted) return;
    useFieldState.setState({
      isPreparing: false,
      error: isCancellation(error) ? 'It was stopped.' : messageOf(error),
    });
  }
}

export function keepFieldPrepared(): void {
  useProject.subscribe((now, last) => {
    if (now.runs !== last.runs || now.tables !== last.tables || now.settings !== last.settings)
      void prepareAgain();
  });
}
