import type { InputFile } from '../../workflows/import-files.ts';

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a hundred entries at a time, and then none.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries.sort((a, b) => a.name.localeCompare(b.name));
    entries.push(...more);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<InputFile[]> {
  if (entry.isDirectory) {
    const entries = await entriesIn(entry as FileSystemDirectoryEntry);
    return (await Promise.all(entries.filter(({ name }) => !name.startsWith('.')).map(filesUnder))).flat();
  }
  const blob = await new Promise<File>((resolve, reject) =>
    (entry as FileSystemFileEntry).file(resolve, reject),
  );
  return [{ name: entry.fullPath.slice(1), blob }];
}

export function namedFile(file: File): InputFile {
  return { name: file.webkitRelativePath || file.name, blob: file };
}

/** The files of a drop, with those inside folders named by their path. Call it during the drop event. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [namedFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
