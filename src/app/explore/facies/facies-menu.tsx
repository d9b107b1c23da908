import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { faciesToText } from '../../../workflows/facies/facies.ts';
import { runJob } from '../../jobs/run-job.ts';
import { download, IconButton, Menu, pickFiles, toastError, toastUndo } from '../../ui/index.ts';
import type { Exploration } from '../exploration.ts';
import { commitAnalysis, keptAnalysis, undoFacies } from '../facies-store.ts';

async function openFacies(): Promise<void> {
  const [file] = await pickFiles({ accept: '.json' });
  if (!file) return;
  const facies = await runJob(
    'readFacies',
    { name: file.name, blob: file },
    { title: 'Reading electrofacies' },
  );
  commitAnalysis({ facies, sweep: [], notices: [], origin: null });
}

function removeFacies(): void {
  const removed = keptAnalysis.get();
  commitAnalysis(null);
  toastUndo('Removed the electrofacies.', () =>
    keptAnalysis.get() ? commitAnalysis(removed) : undoFacies(),
  );
}

export function FaciesMenu({ facies }: Exploration): ReactNode {
  const save = (): void => {
    if (facies)
      download('electrofacies.json', new Blob([faciesToText(facies)], { type: 'application/json' }));
  };
  return (
    <Menu
      trigger={<IconButton icon={Ellipsis} label="Electrofacies files" />}
      items={[
        { label: 'Save the electrofacies to a file', disabled: !facies, onSelect: save },
        { label: 'Apply saved electrofacies…', onSelect: () => void openFacies().catch(toastError) },
        'separator',
        { label: 'Remove the electrofacies', disabled: !facies, onSelect: removeFacies },
      ]}
    />
  );
}
