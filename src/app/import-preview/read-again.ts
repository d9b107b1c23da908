import type { InputFile } from '../../workflows/import-files.ts';
import { removeImports } from '../stores/imports.ts';
import { useProject } from '../stores/project.ts';
import { addFiles } from '../stores/receive-files.ts';

/** Reads files with the user's hints, in place of whatever was taken from them before. */
export async function readAgain(files: InputFile[]): Promise<void> {
  const names = new Set(files.map(({ name, part }) => part ?? name));
  const { runs, tables } = useProject.getState();
  const isFromFiles = ({ file }: { file: string }): boolean => names.has(file);
  if (runs.some(isFromFiles) || tables.some(isFromFiles))
    removeImports(runs.filter(isFromFiles), tables.filter(isFromFiles));
  await addFiles(files);
}
