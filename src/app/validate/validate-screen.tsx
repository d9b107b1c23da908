import { Columns2, ListChecks } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Field } from '../../wells/field.ts';
import type { ScoredRun } from '../../workflows/scored-run.ts';
import type { TrainOptions } from '../../workflows/train-options.ts';
import { useJob } from '../jobs/use-job.ts';
import { leftOutWells, trainOptions, useTrainingField } from '../model/training-choices.ts';
import { LabelSection, MethodSection, WellsSection } from '../model/training-form.tsx';
import type { ShowDepths } from '../scores/show-cell.ts';
import { useCurrentWell, useFieldState } from '../stores/field.ts';
import { type DepthRequest, setCurrentWell } from '../stores/view.ts';
import { Button, EmptyState, JobProgress, Screen, Section, Select, Tabs, Toolbar } from '../ui/index.ts';
import { BalanceTab } from './balance-tab.tsx';
import { CompareTab } from './compare-tab.tsx';
import { FeatureGridTab } from './feature-grid-tab.tsx';
import { FoldControls, useFoldChoice } from './fold-controls.tsx';
import { beginRun, type Settings, useComparableRuns, useLatestRun } from './runs.ts';
import { ScoresTab } from './scores-tab.tsx';
import { StudyTab } from './study-tab.tsx';
import { TracksTab, WellChoice } from './tracks-tab.tsx';
import { WellsTab } from './wells-tab.tsx';
import './validate.css';

/** Outlives the screen, so that a visit to another one does not lose the place. */
const useOpenTab = create<string>(() => 'scores');
const setTab = (tab: string): void => useOpenTab.setState(tab, true);

function titleOf({
  recipe,
  learner,
  effort,
  logsOnly,
  live,
  favourRare,
  gridSearch,
  simulateRare,
}: TrainOptions): string {
  const extras = [
    logsOnly && 'logs only',
    live && 'while drilling',
    favourRare && 'rare rocks favoured',
    gridSearch && 'grid search',
    simulateRare && 'simulated rows',
  ];
  return [recipe, learner, effort, ...extras].filter(Boolean).join(', ');
}

/** The one or two runs that are looked at side by side, and the controls that choose them. */
function useChosenRuns(): [runs: ScoredRun[], controls: ReactNode, reset: () => void] {
  const all = useComparableRuns();
  const [chosen, setChosen] = useState({ all, titles: [''] });
  const runs = useMemo(() => {
    // A new result comes to the front.
    const titles = chosen.all === all ? chosen.titles : [];
    const first = all.find(({ title }) => title === titles[0]) ?? all.at(0);
    const others = all.filter((run) => run !== first);
    return [first, others.find(({ title }) => title === titles[1]) ?? others.at(0)].filter(
      (run) => run !== undefined,
    );
  }, [all, chosen]);
  const options = all.map(({ title }) => ({ value: title, label: title }));
  const controls = runs.map(({ title }, at) => (
    <Select
      key={'AB'[at]}
      label={'AB'[at]}
      value={title}
      options={at === 0 ? options : options.filter(({ value }) => value !== runs[0].title)}
      onChange={(next) =>
        setChosen({ all, titles: runs.map((run, place) => (place === at ? next : run.title)) })
      }
    />
  ));
  return [runs, runs.length > 1 && controls, () => setChosen({ all, titles: [] })];
}

function Results({ field, settings }: { field: Field; settings: Settings }): ReactNode {
  const tab = useOpenTab();
  const [focus, setFocus] = useState<DepthRequest | null>(null);
  const latest = useLatestRun(settings);
  const [runs, runControls, resetRuns] = useChosenRuns();
  const current = useCurrentWell();
  const scored = field.wells.filter((each) => runs.at(0)?.wells.some(({ id }) => id === each.id));
  const well = scored.find(({ id }) => id === current?.id) ?? scored.at(0);
  const showWell = (wellId: string): void => {
    setCurrentWell(wellId);
    // The Scores and Wells tabs speak of the latest run.
    if (tab !== 'compare') resetRuns();
    setTab('tracks');
  };
  const showDepths: ShowDepths = (wellId, top, base) => {
    setFocus({ wellId, top, base });
    showWell(wellId);
  };

  const notRun = (
    <EmptyState icon={ListChecks} title="How well will it do on a new well?">
      Press Validate. Each labelled well is called by a model that never saw it, and the calls are scored
      against its labels.
    </EmptyState>
  );
  const compare =
    runs.length > 1 ? (
      <>
        <Toolbar>{runControls}</Toolbar>
        <CompareTab runs={[runs[0], runs[1]]} onShow={showDepths} />
      </>
    ) : (
      <EmptyState icon={Columns2} title="Two runs are needed">
        Change a setting and validate again, or run the study. The last five validations of these wells are
        kept.
      </EmptyState>
    );
  const tracks = well && (
    <>
      <Toolbar>
        <WellChoice well={well} runs={runs} />
        {runControls}
      </Toolbar>
      <TracksTab well={well} runs={runs} focus={focus} />
    </>
  );
  const tabs = [
    {
      id: 'scores',
      label: 'Scores',
      content: latest ? <ScoresTab {...latest} onShow={showDepths} /> : notRun,
    },
    {
      id: 'wells',
      label: 'Wells',
      content: latest ? <WellsTab {...latest} field={field} onPick={showWell} /> : notRun,
    },
    { id: 'tracks', label: 'Tracks', content: tracks || notRun },
    { id: 'compare', label: 'Compare two', content: compare },
    { id: 'balance', label: 'Classes and gaps', content: <BalanceTab field={field} /> },
    { id: 'study', label: 'Missing-data study', content: <StudyTab field={field} {...settings} /> },
    { id: 'grid', label: 'Embedding study', content: <FeatureGridTab field={field} /> },
  ];
  return <Tabs label="Validation" tabs={tabs} value={tab} onChange={setTab} />;
}

export default function ValidateScreen(): ReactNode {
  const field = useTrainingField();
  const isPreparing = useFieldState((state) => state.isPreparing);
  const settings = {
    options: trainOptions.useValue(),
    folds: useFoldChoice(),
    leftOut: leftOutWells.useValue(),
  };
  const { options, folds } = settings;
  const job = useJob('scoreRun', 'Validating');
  const start = async (): Promise<void> => {
    if (!field || folds === null) return;
    const keep = beginRun(settings);
    keep(await job.run({ field, options, folds, title: titleOf(options) }));
  };
  const sidebar = (
    <>
      <Section title="Folds">
        <FoldControls />
        <Button
          variant="primary"
          icon={ListChecks}
          disabled={!field || folds === null || isPreparing || job.running !== null}
          onClick={start}
        >
          Validate
        </Button>
        <JobProgress job={job} />
      </Section>
      <MethodSection />
      <LabelSection />
      <WellsSection />
    </>
  );
  return (
    <Screen sidebar={sidebar}>
      {field ? (
        <Results field={field} settings={settings} />
      ) : (
        <EmptyState icon={ListChecks} title="No labelled wells">
          Validation compares calls with known lithology. Choose the label curve and tick some wells on the
          left.
        </EmptyState>
      )}
    </Screen>
  );
}
