import { create } from 'zustand';
import type { Notice } from '../../base/refusal.ts';
import { DEFAULT_FIELD_SETTINGS, type FieldSettings } from '../../wells/field-settings.ts';
import type { Well } from '../../wells/well.ts';
import type { WellTable } from '../../wells/well-tables.ts';

/** All that is saved. Nothing in it is changed in place: storage finds what is new by identity. */
export interface Project {
  /** As they were read. */
  runs: Well[];
  tables: WellTable[];
  /** Repairs made while reading. */
  notices: Notice[];
  /** Files that could not be read, and why. */
  refused: Notice[];
  settings: FieldSettings;
  /** What screens keep, by name; see kept.ts. */
  kept: Record<string, unknown>;
}

export const EMPTY_PROJECT: Project = {
  runs: [],
  tables: [],
  notices: [],
  refused: [],
  settings: DEFAULT_FIELD_SETTINGS,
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
