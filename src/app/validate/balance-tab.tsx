import { format, sum } from 'd3';
import { type ReactNode, useMemo } from 'react';
import { type ShareBar, shareBarsFigure } from '../../plots/plotly/validation-figures.ts';
import type { Field } from '../../wells/field.ts';
import type { LabelBalance } from '../../workflows/label-balance.ts';
import { useComputed } from '../jobs/use-computed.ts';
import { Callout, Chart, countOf, Panel } from '../ui/index.ts';

const percent = format('.2~p');

interface BarChart {
  title: string;
  axis: string;
  bars: ShareBar[];
}

function chartsOf({ classes, curves, wells, keptCurves }: LabelBalance): BarChart[] {
  const total = sum(classes, ({ rows }) => rows);
  const missingBar = ({ name, missing }: LabelBalance['wells'][number]): ShareBar => ({
    name,
    share: missing,
    text: `${Math.round(100 * missing)}%`,
  });
  return [
    {
      title: 'Class balance',
      axis: 'Share of labelled rows',
      bars: classes.map((each) => ({
        ...each,
        share: each.rows / total,
        text: `${percent(each.rows / total)}, ${countOf(each.wells, 'well')}`,
      })),
    },
    {
      title: 'Missing readings by curve',
      axis: 'Missing in the labelled wells',
      bars: curves.map(missingBar),
    },
    {
      title: 'Missing readings by well',
      axis: `Missing, over the ${countOf(keptCurves.length, 'curve')} at most 90% missing`,
      bars: wells.map(missingBar),
    },
  ];
}

function BarPanel({ title, axis, bars }: BarChart): ReactNode {
  const figure = useMemo(() => shareBarsFigure(bars, axis), [bars, axis]);
  return (
    <Panel title={title}>
      <Chart label={title} figure={figure} height={70 + 19 * bars.length} />
    </Panel>
  );
}

export function BalanceTab({ field }: { field: Field }): ReactNode {
  const { value, error } = useComputed(
    'labelBalance',
    useMemo(() => ({ field }), [field]),
  );
  const charts = useMemo(() => (value ? chartsOf(value) : []), [value]);
  return (
    <div className="validate-grid validate-balance" aria-busy={!value && !error}>
      {error && <Callout tone="danger">{error}</Callout>}
      {charts.map((chart) => (
        <BarPanel key={chart.title} {...chart} />
      ))}
    </div>
  );
}
