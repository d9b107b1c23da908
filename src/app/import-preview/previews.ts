import { create } from 'zustand';
import type { InputFile } from '../../workflows/import-files.ts';

interface Previews {
  /** The files given since the page was opened, by name. A browser cannot reopen them after that. */
  sources: Map<string, InputFile>;
  /** Files, or parts of files, waiting to be shown; the first is open. */
  queue: string[];
}

export const usePreviews = create<Previews>(() => ({ sources: new Map(), queue: [] }));

export function rememberSources(files: InputFile[]): void {
  usePreviews.setState(({ sources }) => ({
    sources: new Map([...sources, ...files.map((file) => [file.part ?? file.name, file] as const)]),
  }));
}

/** What to read for `file`, as a well, table or refusal names it: perhaps an entry of an archive or a sheet. */
export function sourceOf(file: string, sources: Previews['sources']): InputFile | undefined {
  const whole = [...sources.values()].find(
    ({ name }) => file.startsWith(`${name}/`) || file.startsWith(`${name} [`),
  );
  return sources.get(file) ?? (whole && { name: whole.name, blob: whole.blob, part: file });
}

export function askAbout(files: string[]): void {
  usePreviews.setState(({ queue }) => ({ queue: [...new Set([...queue, ...files])] }));
}

export function closePreviews(files: string[]): void {
  usePreviews.setState(({ queue }) => ({ queue: queue.filter((file) => !files.includes(file)) }));
}
