import { sum } from 'd3';
import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Clustering } from '../../../manifold/k-means.ts';
import { type Facies, faciesScheme, unnamedFacies } from '../../../workflows/facies/facies.ts';
import { Swatch } from '../../logs/swatch.tsx';
import { Button, IconButton, Section, toastUndo, useShortcut } from '../../ui/index.ts';
import type { Exploration } from '../exploration.ts';
import { useExploreView } from '../explore-store.ts';
import { changeFacies, keptAnalysis, redoFacies, undoFacies, useUndoable } from '../facies-store.ts';
import { formatShare } from '../format.ts';
import { IndexCurve } from './index-curve.tsx';
import { LibraryDialog } from './library-dialog.tsx';
import { NamingDialog } from './naming-dialog.tsx';

export function ClusterList(exploration: Exploration & { facies: Facies }): ReactNode {
  const { facies, description } = exploration;
  const sweep = keptAnalysis.useValue()?.sweep ?? [];
  const inspected = useExploreView(({ pane, cluster }) => (pane === 'cluster' ? cluster : null));
  const { canUndo, canRedo } = useUndoable();
  const [dialog, setDialog] = useState<'naming' | 'library' | null>(null);
  useShortcut('mod+z', 'Undo a change to the clusters', undoFacies);
  useShortcut('mod+shift+z', 'Redo', redoFacies);

  const { shape, looks } = facies;
  const rows = sum(description?.summaries ?? [], (summary) => summary.rows);
  const pickCount = ({ centroids }: Clustering): void => {
    changeFacies(() => unnamedFacies({ ...shape, electrofacies: { ...shape.electrofacies, centroids } }));
    if (shape.steps.length > 0 || looks.some(({ name }) => name))
      toastUndo('These are new clusters, without your names and edits.', undoFacies);
  };
  const history = (
    <span className="explore-tools">
      <IconButton icon={Undo2} label="Undo cluster edit" disabled={!canUndo} onClick={undoFacies} />
      <IconButton icon={Redo2} label="Redo cluster edit" disabled={!canRedo} onClick={redoFacies} />
    </span>
  );
  return (
    <Section title="Clusters" actions={history}>
      {sweep.length > 0 && (
        <IndexCurve sweep={sweep} k={shape.electrofacies.centroids.length / 2} onPick={pickCount} />
      )}
      <div className="row">
        <Button className="grow" onClick={() => setDialog('naming')}>
          Name all…
        </Button>
        <Button className="grow" onClick={() => setDialog('library')}>
          Use as labels…
        </Button>
      </div>
      <ul className="explore-clusters" aria-label="Clusters">
        {faciesScheme(looks).classes.map(({ code, name, ...look }, cluster) => (
          <li key={code} className="row">
            <button
              type="button"
              className="row grow"
              aria-current={cluster === inspected}
              onClick={() => useExploreView.setState({ pane: 'cluster', cluster })}
            >
              <Swatch {...look} />
              <span className="grow truncate">{name}</span>
              <span className="muted small number">
                {description && formatShare(description.summaries[cluster].rows / rows)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {dialog === 'naming' && <NamingDialog {...exploration} onClose={() => setDialog(null)} />}
      {dialog === 'library' && <LibraryDialog {...exploration} onClose={() => setDialog(null)} />}
    </Section>
  );
}
