import { type ReactNode, useMemo, useState } from 'react';
import type { PreparedWell } from '../../wells/field.ts';
import { familyById } from '../../wells/families.ts';
import type { Prediction } from '../../wells/prediction.ts';
import { NO_CLASS } from '../../wells/scheme.ts';
import type { Contribution, Explanation } from '../../workflows/explain.ts';
import type { Model } from '../../workflows/model.ts';
import { useComputed } from '../jobs/use-computed.ts';
import { Callout, Select } from '../ui/index.ts';
import './explain.css';

interface WhyPanelProps {
  model: Model;
  well: PreparedWell;
  /** The model's prediction of the well. */
  prediction: Prediction;
  row: number;
}

function ContributionRow(props: {
  name: string;
  detail: string;
  amount: number;
  largest: number;
}): ReactNode {
  const { name, detail, amount, largest } = props;
  const width = (50 * Math.abs(amount)) / largest;
  return (
    <tr>
      <th scope="row" title={familyById(name)?.name}>
        {name} <span className="muted">{detail}</span>
      </th>
      <td className="explain-bar" aria-hidden>
        <i
          data-against={amount < 0}
          style={{ width: `${width}%`, marginLeft: `${amount < 0 ? 50 - width : 50}%` }}
        />
      </td>
      <td className="number">{`${amount < 0 ? '−' : '+'}${Math.abs(amount).toFixed(2)}`}</td>
    </tr>
  );
}

function describeReading({ source, reading }: Contribution): string {
  return reading === null ? '' : `${Number(reading.toPrecision(3))} ${familyById(source)?.unit ?? ''}`;
}

function ContributionTable({ contributions, unit }: Explanation): ReactNode {
  const rows = contributions
    .flatMap((each) => [
      { name: each.source, detail: describeReading(each), amount: each.ofValues, key: `${each.source} read` },
      // A curve with a reading here can still be missing from the rows around it.
      {
        name: each.source,
        detail: each.reading === null ? 'absent' : 'absent nearby',
        amount: each.ofAbsence,
        key: `${each.source} absent`,
      },
    ])
    .filter(({ amount }) => Math.abs(amount) >= 0.005)
    .sort((one, other) => Math.abs(other.amount) - Math.abs(one.amount));
  return (
    <>
      <table className="explain-table" aria-label="Contribution of each curve">
        <tbody>
          {rows.map(({ key, ...row }) => (
            <ContributionRow key={key} {...row} largest={Math.abs(rows[0].amount)} />
          ))}
        </tbody>
      </table>
      <p className="muted small">
        Right speaks for this rock, left against it. TreeSHAP values in {unit}, before calibration and
        rock-physics bounds.
      </p>
    </>
  );
}

/** What each curve, or its absence, added to the call at one row. It fits a sidebar. */
export function WhyPanel({ model, well, prediction, row }: WhyPanelProps): ReactNode {
  const [chosen, setChosen] = useState<{ prediction: Prediction; row: number; label: number }>();
  const call = prediction.calls[row];
  const label = chosen?.prediction === prediction && chosen.row === row ? chosen.label : call;
  const input = useMemo(
    () => (label === NO_CLASS ? null : { model, well, row, label }),
    [model, well, row, label],
  );
  const { value, error } = useComputed('explainRow', input);
  if (call === NO_CLASS)
    return <p className="muted">There is no call at this depth, because there are no usable logs.</p>;

  const options = prediction.scheme.classes
    .map(({ name }, position) => ({
      name,
      value: position,
      chance: prediction.probabilities[position * prediction.calls.length + row],
    }))
    .sort((one, other) => other.chance - one.chance)
    .map(({ name, value: position, chance }) => ({
      value: position,
      label: `${name}, ${Math.round(100 * chance)}%${position === call ? ' (called)' : ''}`,
    }));
  return (
    <div className="stack" aria-busy={!value && !error}>
      <Select
        label="Evidence for"
        value={label}
        options={options}
        onChange={(next) => setChosen({ prediction, row, label: next })}
      />
      {error && <Callout tone="neutral">{error}</Callout>}
      {value && <ContributionTable {...value} />}
    </div>
  );
}
