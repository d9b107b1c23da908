import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { receiveFiles } from '../stores/receive-files.ts';
import { useShortcut } from '../ui/shortcuts.ts';
import { browseForFiles, FILE_INPUT_ID } from './add-files-button.tsx';
import { droppedFiles, namedFile } from './dropped-files.ts';

/** Makes the whole page take dropped files, and holds the file input behind every Add files button. */
export function DropTarget(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  useShortcut('mod+o', 'Add files', browseForFiles);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, data: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    listen('dragover', () => setIsOver(true));
    listen('dragleave', ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    listen('drop', (_, data) => {
      setIsOver(false);
      void receiveFiles(droppedFiles(data));
    });
    return () => listening.abort();
  }, []);
  return (
    <>
      <input
        id={FILE_INPUT_ID}
        type="file"
        multiple
        className="visually-hidden"
        aria-label="Well files"
        tabIndex={-1}
        onChange={({ target }) => {
          void receiveFiles([...(target.files ?? [])].map(namedFile));
          // Or picking the same file again would be no change.
          target.value = '';
        }}
      />
      {isOver && (
        <div className="drop-cover">
          <FileUp size={40} strokeWidth={1.4} />
          Drop to add to this project
        </div>
      )}
    </>
  );
}
