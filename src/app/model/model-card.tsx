import type { ReactNode } from 'react';
import { FLAGS } from '../../wells/field.ts';
import type { Model } from '../../workflows/model.ts';
import { ImportanceTable } from '../explain/importance-table.tsx';
import { NotebookExports } from '../explain/notebook-exports.tsx';
import { ClassName } from '../scores/class-name.tsx';
import type { NamedModel } from '../stores/models.ts';
import { countOf, Disclosure, Panel } from '../ui/index.ts';
import { choicesOf, EFFORT_NAMES, FLAG_NAMES, LEARNER_NAMES, RECIPE_NAMES } from './option-names.ts';

function factsOf({
  options,
  features,
  scheme,
  trainedOn,
  credit,
}: Model): [term: string, value: ReactNode][] {
  const skipped = choicesOf(FLAG_NAMES)
    .filter(({ value }) => options.skipFlags & FLAGS[value])
    .map(({ label }) => label);
  return [
    ['Data', credit],
    [
      'Trained on',
      <Disclosure key="wells" title={countOf(trainedOn.length, 'well')}>
        {trainedOn.map(({ name }) => name).join(', ')}
      </Disclosure>,
    ],
    [
      'Classes',
      <div key="classes" className="row wrap">
        {scheme.classes.map((rock) => (
          <ClassName key={rock.code} {...rock} />
        ))}
      </div>,
    ],
    ['Curves', features.curves.map(({ key, unit }) => (unit ? `${key} (${unit})` : key)).join(', ')],
    [
      'Features',
      `${features.specs.length}, from ${options.logsOnly ? 'logs and depth' : 'logs, depth, and any locations and tops'}`,
    ],
    [
      'Use',
      options.live
        ? 'While drilling: it reads nothing below the current depth'
        : 'After logging: it reads above and below each depth',
    ],
    ['Recipe', RECIPE_NAMES[options.recipe]],
    ['Learner', LEARNER_NAMES[options.learner]],
    ['Simulated rows', options.simulateRare ? 'Added for rare rocks, and never scored' : 'None'],
    ['Effort', EFFORT_NAMES[options.effort] + (options.favourRare ? ', favouring rare rocks' : '')],
    ['Left out', [...skipped, ...(options.cleanOutliers ? ['Outliers'] : [])].join(', ')],
    [
      'Settings',
      Object.entries({ ...options.tuning, seed: options.seed })
        .map(([name, value]) => `${name} ${value}`)
        .join(', '),
    ],
  ];
}

export function ModelCard({ name, model }: NamedModel): ReactNode {
  return (
    <div className="model-page model-columns">
      <div className="stack">
        <Panel title="About this model">
          <dl className="model-facts">
            {factsOf(model)
              .filter(([, value]) => value)
              .map(([term, value]) => (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
          </dl>
        </Panel>
        <Panel title="For a notebook">
          <NotebookExports name={name} model={model} />
        </Panel>
      </div>
      <Panel title="What it relies on" flush>
        <ImportanceTable model={model} />
      </Panel>
    </div>
  );
}
