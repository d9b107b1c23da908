// A file handle cannot be saved with a project, so it has a database of its own.
import { type IDBPDatabase, openDB } from 'idb';

/** The parts of the File System Access API that TypeScript's library lacks. */
export interface WatchedFile extends FileSystemFileHandle {
  queryPermission(): Promise<PermissionState>;
  requestPermission(): Promise<PermissionState>;
}

declare const showOpenFilePicker: () => Promise<WatchedFile[]>;

export const canWatchFiles = 'showOpenFilePicker' in window;

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  opened ??= openDB('lithoscope-live', 1, { upgrade: (created) => void created.createObjectStore('files') });
  return opened;
}

/** Rejects with an `AbortError` if the user cancels. */
export async function pickWatchedFile(projectId: string): Promise<WatchedFile> {
  const [file] = await showOpenFilePicker();
  await (await database()).put('files', file, projectId);
  return file;
}

export async function watchedFileOf(projectId: string): Promise<WatchedFile | undefined> {
  return (await database()).get('files', projectId) as Promise<WatchedFile | undefined>;
}
