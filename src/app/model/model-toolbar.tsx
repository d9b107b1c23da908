import { FileDown, FileUp, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatScore } from '../../evaluate/measures.ts';
import { safeStem } from '../../formats/write/file-names.ts';
import {
  activeModelIdOf,
  addModelFile,
  BUNDLED_MODELS,
  DEFAULT_MODEL_ID,
  deleteModel,
  modelFileOf,
  renameModel,
  setActiveModel,
  useModels,
} from '../stores/models.ts';
import { useProject } from '../stores/project.ts';
import { Button, download, IconButton, pickFiles, Select, Spacer } from '../ui/index.ts';
import { NameDialog } from '../ui/name-dialog.tsx';

async function saveModel(id: string, name: string): Promise<void> {
  const file = await modelFileOf(id);
  download(`${safeStem(name)}.model.json`, new Blob([file.slice()], { type: 'application/json' }));
}

async function loadModelFile(): Promise<void> {
  const [file] = await pickFiles({ accept: '.json' });
  if (file) setActiveModel(await addModelFile(file));
}

export function ModelToolbar(): ReactNode {
  const models = useProject((project) => project.models);
  const activeId = useProject(activeModelIdOf);
  const read = useModels();
  const [isRenaming, setIsRenaming] = useState(false);
  const own = models.find(({ id }) => id === activeId);
  const choices = [{ id: DEFAULT_MODEL_ID, name: BUNDLED_MODELS[DEFAULT_MODEL_ID] }, ...models].map(
    ({ id, name }) => {
      const heldOut = read.find((model) => model.id === id)?.model.heldOut;
      const isComparable = id !== DEFAULT_MODEL_ID && heldOut?.kind === 'wells';
      return {
        value: id,
        label: isComparable ? `${name} · F1 ${formatScore(heldOut.scores.weightedF1)}` : name,
      };
    },
  );
  return (
    <>
      <div className="model-choice">
        <Select label="Model in use" value={activeId} options={choices} onChange={setActiveModel} />
      </div>
      <IconButton
        icon={Pencil}
        label="Rename the model"
        disabled={!own}
        onClick={() => setIsRenaming(true)}
      />
      <IconButton
        icon={Trash2}
        label="Delete the model"
        disabled={!own}
        onClick={() => deleteModel(activeId)}
      />
      <Spacer />
      <Button icon={FileUp} onClick={() => void loadModelFile()}>
        Load model
      </Button>
      <Button icon={FileDown} onClick={() => void saveModel(activeId, own?.name ?? activeId)}>
        Save model
      </Button>
      {isRenaming && own && (
        <NameDialog
          title="Rename the model"
          action="Rename"
          name={own.name}
          onName={(name) => renameModel(own.id, name)}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </>
  );
}
