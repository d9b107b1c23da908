/** Long enough for the browser to have started reading a download. */
const DOWNLOAD_URL_LIFE_MS = 60_000;

export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_LIFE_MS);
}

/** Opens the browser's file picker; gives no files if it is cancelled. Call it from a click or a key. */
export function pickFiles(
  options: { accept?: string; multiple?: boolean; folder?: boolean } = {},
): Promise<File[]> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = options.accept ?? '';
  input.multiple = options.multiple ?? false;
  input.webkitdirectory = options.folder ?? false;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
