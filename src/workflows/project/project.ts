import type { Notice } from '../../base/refusal.ts';
import type { FieldSettings } from '../../wells/field-settings.ts';
import type { Well } from '../../wells/well.ts';
import type { WellTable } from '../../wells/well-tables.ts';

export interface ProjectModel {
  id: string;
  name: string;
  /** The bytes of its model file, which has a version of its own. */
  file: Uint8Array;
}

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
  models: ProjectModel[];
  /** Null for the bundled model. */
  activeModelId: string | null;
  /** What the page's screens keep, by name. */
  kept: Record<string, unknown>;
}

export const PROJECT_EXTENSION = '.lithoscope';
