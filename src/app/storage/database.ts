import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { ArrayTypeName } from '../../base/flatten.ts';
import type { Prediction } from '../../wells/prediction.ts';

export interface ProjectRecord {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Set while it waits among the recently deleted. */
  deletedAt: number | null;
  bytes: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  /** The parts of a project, such as its settings, as `flatten` writes them. */
  parts: { key: [project: string, name: string]; value: { name: string; json: string } };
  /** A record for each curve, and for every other typed array. */
  arrays: {
    key: [project: string, id: number];
    value: { id: number; type: ArrayTypeName; bytes: Uint8Array };
  };
  predictions: { key: [project: string, well: string]; value: { source: string; prediction: Prediction } };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

export function database(): Promise<Database> {
  opened ??= openDB<Schema>('lithoscope', 1, {
    upgrade(created) {
      created.createObjectStore('projects', { keyPath: 'id' });
      created.createObjectStore('parts');
      created.createObjectStore('arrays');
      created.createObjectStore('predictions');
    },
  });
  return opened;
}

/** Every key of one project: an array sorts after any number or text. */
export function keysOf(projectId: string): IDBKeyRange {
  return IDBKeyRange.bound([projectId], [projectId, []]);
}

/** Last saved first. */
export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await database()).getAll('projects');
  return records.sort((a, b) => b.savedAt - a.savedAt);
}

export async function changeRecord(id: string, change: Partial<ProjectRecord>): Promise<void> {
  const { store, done } = (await database()).transaction('projects', 'readwrite');
  const record = await store.get(id);
  await Promise.all([record && store.put({ ...record, ...change }), done]);
}

export async function eraseProject(id: string): Promise<void> {
  const transaction = (await database()).transaction(
    ['projects', 'parts', 'arrays', 'predictions'],
    'readwrite',
  );
  await Promise.all([
    transaction.objectStore('projects').delete(id),
    transaction.objectStore('parts').delete(keysOf(id)),
    transaction.objectStore('arrays').delete(keysOf(id)),
    transaction.objectStore('predictions').delete(keysOf(id)),
    transaction.done,
  ]);
}

export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;

export async function eraseLongDeleted(): Promise<void> {
  for (const { id, deletedAt } of await listProjects())
    if (deletedAt !== null && Date.now() - deletedAt > DAYS_IN_BIN * DAY_MS) await eraseProject(id);
}
