import { Eye, FileUp, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCurrentWell, useField } from '../stores/field.ts';
import { BUNDLED_MODELS, useActiveModel, useModels } from '../stores/models.ts';
import { useProject } from '../stores/project.ts';
import { Button, Callout, Panel, pickFiles, Screen, Select } from '../ui/index.ts';
import { isCancellation, messageOf } from '../ui/toasts.tsx';
import { followFiles, followingModelId, startFollowing, startWatching } from './live-control.ts';
import { BUNDLED_LIVE_ID, chosenModelId } from './live-store.ts';
import { canWatchFiles } from './watched-file.ts';

function ModelChoice(): ReactNode {
  const own = useProject((project) => project.models);
  const active = useActiveModel();
  const read = useModels();
  const options = own.map(({ id, name }) => {
    const isLive = read.find((named) => named.id === id)?.model.options.live ?? true;
    return { value: id, label: isLive ? name : `${name} (not for use while drilling)` };
  });
  return (
    <Select
      label="Model"
      value={useProject(() => followingModelId(active))}
      options={[{ value: BUNDLED_LIVE_ID, label: BUNDLED_MODELS[BUNDLED_LIVE_ID] }, ...options]}
      onChange={chosenModelId.set}
      hint='To use your own wells, train on the Model screen with "For use while drilling".'
    />
  );
}

export function StartPanel(): ReactNode {
  const wells = useField()?.wells ?? [];
  const current = useCurrentWell();
  const [wellId, setWellId] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const well = wells.find(({ id }) => id === wellId) ?? current;
  const attempt = (start: Promise<void>): void => {
    setProblem(null);
    start.catch((error: unknown) => isCancellation(error) || setProblem(messageOf(error)));
  };
  return (
    <Screen padded>
      <div className="live-start stack">
        <h2>Follow a well while it is drilled</h2>
        <p className="muted">
          The rock at the bit is called from what has arrived, and the call is revised as each sensor passes.
          Lithoscope advises; it controls nothing.
        </p>
        <ModelChoice />
        {problem && <Callout tone="danger">{problem}</Callout>}
        <div className="live-choices">
          <Panel title="A growing file">
            <p className="muted">
              LAS, CSV or WITSML, on depth or on time.{' '}
              {canWatchFiles ? 'Watch it, or drop' : 'This browser cannot watch a file, so drop'} it here
              again whenever it has grown.
            </p>
            <div className="row">
              {canWatchFiles && (
                <Button variant="primary" icon={Eye} onClick={() => attempt(startWatching())}>
                  Watch a file
                </Button>
              )}
              <Button icon={FileUp} onClick={() => attempt(pickFiles({ multiple: true }).then(followFiles))}>
                Choose a file
              </Button>
            </div>
          </Panel>
          <Panel title="A replay">
            {well ? (
              <>
                <Select
                  label="Well to replay"
                  value={well.id}
                  options={wells.map(({ id, name }) => ({ value: id, label: name }))}
                  onChange={setWellId}
                />
                <div className="row">
                  <Button
                    icon={Play}
                    onClick={() =>
                      attempt(startFollowing({ kind: 'replay', wellId: well.id, name: well.name }))
                    }
                  >
                    Start the replay
                  </Button>
                </div>
              </>
            ) : (
              <p className="muted">
                Add wells on the Data screen to drill one of them again, with the sensors' lag.
              </p>
            )}
          </Panel>
        </div>
      </div>
    </Screen>
  );
}
