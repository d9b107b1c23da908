import { ChevronDown, FileDown, FilePlus, FileUp, FolderOpen, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PROJECT_EXTENSION } from '../../workflows/project/project.ts';
import { createProject, exportProject, importProject } from '../storage/projects.ts';
import { renameOpenProject, useSession } from '../storage/session.ts';
import { useDeletions } from '../stores/deletions.ts';
import { Button } from '../ui/button.tsx';
import { pickFiles } from '../ui/files.ts';
import { NameDialog } from '../ui/name-dialog.tsx';
import { Menu } from '../ui/overlays.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { ProjectList } from './project-list.tsx';

async function pickProjectFile(): Promise<void> {
  const [file] = await pickFiles({ accept: PROJECT_EXTENSION });
  if (file) await importProject(file);
}

export function ProjectMenu(): ReactNode {
  const { name, status } = useSession();
  const deletion = useDeletions(({ deletions }) => deletions.at(-1));
  const [dialog, setDialog] = useState<'new' | 'rename' | 'list' | null>(null);
  const close = (): void => setDialog(null);
  const disabled = status !== 'open';
  useShortcut('mod+s', 'Save a project file', () => disabled || void exportProject());
  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" className="project-name" aria-label={`Project: ${name}`}>
            <span className="truncate">{name}</span>
            <ChevronDown size={14} />
          </Button>
        }
        items={[
          { label: 'New project…', icon: FilePlus, onSelect: () => setDialog('new') },
          { label: 'All projects…', icon: FolderOpen, onSelect: () => setDialog('list') },
          { label: 'Rename…', icon: Pencil, disabled, onSelect: () => setDialog('rename') },
          'separator',
          { label: 'Save a project file', icon: FileDown, disabled, onSelect: () => void exportProject() },
          { label: 'Open a project file…', icon: FileUp, onSelect: () => void pickProjectFile() },
          'separator',
          {
            label: deletion ? `Bring back ${deletion.what}` : 'Undo delete',
            icon: Undo2,
            disabled: !deletion,
            onSelect: () => deletion?.undo(),
          },
        ]}
      />
      {dialog === 'new' && (
        <NameDialog
          title="New project"
          action="Create"
          name=""
          onName={(chosen) => void createProject(chosen)}
          onClose={close}
        />
      )}
      {dialog === 'rename' && (
        <NameDialog
          title="Rename the project"
          action="Rename"
          name={name}
          onName={renameOpenProject}
          onClose={close}
        />
      )}
      {dialog === 'list' && <ProjectList onClose={close} />}
    </>
  );
}
