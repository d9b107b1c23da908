import { create } from 'zustand';
import type { Field, PreparedWell } from '../../wells/field.ts';
import { useView } from './view.ts';

interface FieldState {
  /** While the next one is being prepared, this is still the last. */
  field: Field | null;
  /** Equal for two fields only if their wells and classes are. */
  stamp: string;
  isPreparing: boolean;
  error: string | null;
}

export const useFieldState = create<FieldState>(() => ({
  field: null,
  stamp: '',
  isPreparing: false,
  error: null,
}));

/** The project's wells with its settings applied; null while it has none. */
export function useField(): Field | null {
  return useFieldState((state) => state.field);
}

export function useCurrentWell(): PreparedWell | null {
  const wells = useField()?.wells;
  const wellId = useView((view) => view.wellId);
  return wells?.find((well) => well.id === wellId) ?? wells?.[0] ?? null;
}
