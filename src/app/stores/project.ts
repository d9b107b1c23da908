import { create } from 'zustand';
import { DEFAULT_FIELD_SETTINGS, type FieldSettings } from '../../wells/field-settings.ts';
import type { Project } from '../../workflows/project/project.ts';

export const EMPTY_PROJECT: Project = {
  runs: [],
  tables: [],
  notices: [],
  refused: [],
  settings: DEFAULT_FIELD_SETTINGS,
  models: [],
  activeModelId: null,
  kept: {},
};

export const useProject = create<Project>(() => EMPTY_PROJECT);

/** The field is prepared again, and predictions follow. */
export function updateSettings(
  change: Partial<FieldSettings> | ((settings: FieldSettings) => Partial<FieldSettings>),
): void {
  useProject.setState(({ settings }) => ({
    settings: { ...settings, ...(typeof change === 'function' ? change(settings) : change) },
  }));
}

/** For a project or a model. `crypto.randomUUID` is missing on a page served over plain http. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** `wanted`, with a number after it if one of `others` has that name. */
export function uniqueName(wanted: string, others: { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}
