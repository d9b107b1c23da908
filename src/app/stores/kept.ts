import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { noteDeletion } from './deletions.ts';
import { useFieldState } from './field.ts';
import { useProject } from './project.ts';

export interface Kept<Value> {
  useValue: () => Value;
  get: () => Value;
  /** Give a new value; never change the old one, or its arrays, in place. */
  set: (next: Value | ((last: Value) => Value)) => void;
}

function settle<Value>(next: Value | ((last: Value) => Value), last: Value): Value {
  return typeof next === 'function' ? (next as (last: Value) => Value)(last) : next;
}

/**
 * State that a screen saves with the project, declared at the top of a module under a name such as
 * `logs.layout`. It may hold plain objects, arrays, `Map`s and typed arrays. A changed shape takes a new name.
 */
export function keptState<Value>(name: string, initial: Value): Kept<Value> {
  const read = ({ kept }: { kept: Record<string, unknown> }): Value =>
    name in kept ? (kept[name] as Value) : initial;
  return {
    useValue: () => useProject(read),
    get: () => read(useProject.getState()),
    set: (next) =>
      useProject.setState((project) => ({ kept: { ...project.kept, [name]: settle(next, read(project)) } })),
  };
}

/** Forgets, undoably, all that is kept under names that begin with `screen`. */
export function clearKept(screen: string): void {
  const entries = Object.entries(useProject.getState().kept);
  const { own = [], others = [] } = Object.groupBy(entries, ([name]) =>
    name.startsWith(`${screen}.`) ? 'own' : 'others',
  );
  useProject.setState({ kept: Object.fromEntries(others) });
  noteDeletion('this screen’s settings and results', () =>
    useProject.setState(({ kept }) => ({ kept: { ...kept, ...Object.fromEntries(own) } })),
  );
}

/** As `keptState`, for small JSON that belongs to the user and not to one project. */
export function preference<Value>(name: string, initial: Value): Kept<Value> {
  const useStore = create<{ value: Value }>()(
    persist(() => ({ value: initial }), { name: `lithoscope-${name}` }),
  );
  return {
    useValue: () => useStore((state) => state.value),
    get: () => useStore.getState().value,
    set: (next) => void useStore.setState(({ value }) => ({ value: settle(next, value) })),
  };
}

export interface KeptResult<Value> {
  /** `isStale` once the field, or the JSON of `options` if they are given, differs from what `begin` saw. */
  useResult: (options?: unknown) => { value: Value | null; isStale: boolean };
  get: () => Value | null;
  /** Call it as the job starts. It notes the inputs, and returns the function that keeps the job's result. */
  begin: (options?: unknown) => (value: Value | undefined) => void;
  clear: () => void;
}

/** A result that is saved with the project, and knows when its inputs have changed. */
export function keptResult<Value>(name: string): KeptResult<Value> {
  const state = keptState<{ value: Value; field: string; options: string } | null>(name, null);
  return {
    useResult(options) {
      const result = state.useValue();
      const stamp = useFieldState((now) => now.stamp);
      if (!result) return { value: null, isStale: false };
      const hasOtherOptions = options !== undefined && JSON.stringify(options) !== result.options;
      return { value: result.value, isStale: result.field !== stamp || hasOtherOptions };
    },
    get: () => state.get()?.value ?? null,
    begin(options = null) {
      const inputs = { field: useFieldState.getState().stamp, options: JSON.stringify(options) };
      return (value) => {
        if (value !== undefined) state.set({ value, ...inputs });
      };
    },
    clear: () => state.set(null),
  };
}
