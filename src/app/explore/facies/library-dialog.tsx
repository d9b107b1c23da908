import type { ReactNode } from 'react';
import type { Facies } from '../../../workflows/facies/facies.ts';
import { LIBRARY_COLUMN } from '../../../workflows/facies/name-facies.ts';
import type { WellTable } from '../../../wells/well-tables.ts';
import { useJob } from '../../jobs/use-job.ts';
import { goTo } from '../../shell/navigation.ts';
import { noteDeletion } from '../../stores/deletions.ts';
import { useProject } from '../../stores/project.ts';
import { Button, countOf, Dialog, JobProgress } from '../../ui/index.ts';
import type { Exploration } from '../exploration.ts';
import type { Scheme } from '../../../wells/scheme.ts';

/** Makes the table the project's labels, in place of an earlier library, and offers to undo that. */
function adoptLibrary(table: WellTable, scheme: Scheme): void {
  const { tables, settings } = useProject.getState();
  const isLibrary = ({ file }: WellTable): boolean => file === table.file;
  const { labelColumn, scheme: lastScheme, lumps } = settings;
  useProject.setState({
    tables: [...tables.filter((other) => !isLibrary(other)), table],
    settings: { ...settings, labelColumn: LIBRARY_COLUMN, scheme, lumps: {} },
  });
  const restore = (): void =>
    useProject.setState((now) => ({
      tables: [...now.tables.filter((other) => !isLibrary(other)), ...tables.filter(isLibrary)],
      settings: { ...now.settings, labelColumn, scheme: lastScheme, lumps },
    }));
  if (labelColumn !== null) noteDeletion(`the choice of ${labelColumn} as the label`, restore);
}

export function LibraryDialog({
  wells,
  facies,
  onClose,
}: Exploration & { facies: Facies; onClose: () => void }): ReactNode {
  const job = useJob('labelLibrary', 'Labelling wells');
  const { labelColumn, labelShifts } = useProject((project) => project.settings);
  const adopt = async (): Promise<void> => {
    const library = await job.run({ facies, wells, labelShifts });
    if (!library) return;
    adoptLibrary(library.table, library.scheme);
    onClose();
    goTo('model');
  };
  const close = (): void => {
    job.cancel();
    onClose();
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button
        variant="primary"
        disabled={job.running !== null || wells.length === 0}
        onClick={() => void adopt()}
      >
        Use as labels
      </Button>
    </>
  );
  return (
    <Dialog title="Use the clusters as labels" onClose={close} footer={footer}>
      <p>
        The clusters in {countOf(wells.length, 'well')} become the label “{LIBRARY_COLUMN}”, ready to train
        on. Clusters that share a name become one class.
      </p>
      {labelColumn !== null && labelColumn !== LIBRARY_COLUMN && (
        <p>{labelColumn} stays in the project, and can be chosen as the label again.</p>
      )}
      <p className="muted">
        These labels are model-labelled, from the logs. A score against them says how well a model copies the
        clusters, not how well it knows the rock.
      </p>
      <JobProgress job={job} />
    </Dialog>
  );
}
