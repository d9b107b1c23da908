import { Combine, Crosshair, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowsWhere } from '../../../plots/scatter/cloud.ts';
import { type FaciesEdit, withStep } from '../../../workflows/facies/edit-facies.ts';
import { type Facies, faciesScheme } from '../../../workflows/facies/facies.ts';
import { withNames } from '../../../workflows/facies/name-facies.ts';
import { useJob } from '../../jobs/use-job.ts';
import { Button, Callout, Menu, TextField } from '../../ui/index.ts';
import type { Exploration } from '../exploration.ts';
import { useExploreView } from '../explore-store.ts';
import { changeFacies, changeLooks, keptAnalysis } from '../facies-store.ts';
import { formatShare } from '../format.ts';
import { selectRows } from '../linked-selection.ts';
import { useSuggestions } from './use-suggestions.ts';

/** Names, colours, splits and merges one cluster. */
export function ClusterEditor({
  cluster,
  ...exploration
}: Exploration & { facies: Facies; cluster: number }): ReactNode {
  const { wells, facies, placed, description } = exploration;
  const { classes } = faciesScheme(facies.looks);
  const look = facies.looks[cluster];
  const job = useJob('planFaciesStep', 'Editing clusters');
  const suggestions = useSuggestions(exploration);
  const suggestion = suggestions.value?.[cluster];

  const rename = (name: string): void =>
    changeLooks((looks) =>
      withNames(
        looks,
        looks.map((_, other) => (other === cluster ? { name: name.trim() } : null)),
      ),
    );
  const recolour = (colour: string): void =>
    changeLooks((looks) => looks.with(cluster, { ...looks[cluster], colour, isColourChosen: true }));
  const edit = async (wanted: FaciesEdit): Promise<void> => {
    const step = placed && (await job.run({ ...placed, edit: wanted }));
    if (!step || keptAnalysis.get()?.facies.shape !== placed.shape) return;
    changeFacies((now) => withStep(now, step));
    useExploreView.setState({ cluster: step.to[cluster] });
  };
  const select = (): void => {
    const rows = description?.clusters.map((clusters) =>
      rowsWhere(clusters.length, (row) => clusters[row] === cluster),
    );
    if (rows) selectRows(wells, rows, classes[cluster].name);
  };
  const isBusy = !description || job.running !== null;
  const merges = classes.flatMap(({ name }, other) =>
    other === cluster ? [] : { label: name, onSelect: () => void edit({ merge: [cluster, other] }) },
  );
  return (
    <>
      <div className="row">
        <span className="grow">
          <TextField
            key={cluster}
            lazy
            hideLabel
            label="Cluster name"
            placeholder="Name this cluster"
            value={look.name}
            onChange={rename}
          />
        </span>
        <span className="explore-colour">
          <TextField
            key={cluster}
            lazy
            hideLabel
            type="color"
            label="Cluster colour"
            value={look.colour}
            onChange={recolour}
          />
        </span>
      </div>
      <p className="small muted">
        {suggestion ? (
          <>
            The bundled model calls {formatShare(suggestion.purity ?? 0)} of it{' '}
            <button
              type="button"
              className="link-button"
              title="Use this name"
              onClick={() => rename(suggestion.name)}
            >
              {suggestion.name}
            </button>
            .
          </>
        ) : (
          (suggestions.error ??
          (suggestions.value ? 'The bundled model has no call here.' : 'Asking the bundled model…'))
        )}
      </p>
      <div className="row">
        <Button icon={Split} disabled={isBusy} onClick={() => void edit({ split: cluster })}>
          Split in two
        </Button>
        <Menu
          trigger={
            <Button icon={Combine} disabled={isBusy || classes.length <= 2}>
              Merge with
            </Button>
          }
          items={merges}
        />
        <Button icon={Crosshair} disabled={!description} onClick={select}>
          Select rows
        </Button>
      </div>
      {job.error && <Callout tone="danger">{job.error}</Callout>}
    </>
  );
}
