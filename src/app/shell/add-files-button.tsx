import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/button.tsx';

export const FILE_INPUT_ID = 'add-files';

export function browseForFiles(): void {
  document.getElementById(FILE_INPUT_ID)?.click();
}

export function AddFilesButton({ children = 'Add files', ...rest }: ButtonProps): ReactNode {
  return (
    <Button icon={Plus} onClick={browseForFiles} {...rest}>
      {children}
    </Button>
  );
}
