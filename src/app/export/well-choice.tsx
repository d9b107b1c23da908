import { type ReactNode, useState } from 'react';
import type { PreparedWell } from '../../wells/field.ts';
import { useCurrentWell } from '../stores/field.ts';
import { Checkbox, Section, TextField } from '../ui/index.ts';
import { useLeftOut } from './export-choices.ts';

const FEWEST_TO_SEARCH = 12;

export function WellChoice({ wells }: { wells: PreparedWell[] }): ReactNode {
  const { ids: leftOut } = useLeftOut();
  const current = useCurrentWell();
  const [search, setSearch] = useState('');
  const shown = wells.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const chooseWhere = (test: (well: PreparedWell) => boolean): void =>
    useLeftOut.setState({ ids: new Set(wells.filter((well) => !test(well)).map(({ id }) => id)) });
  const shortcuts: Record<string, (well: PreparedWell) => boolean> = {
    [search ? 'All found' : 'All']: (well) => shown.includes(well),
    None: () => false,
    'Current well': (well) => well === current,
    Unlabelled: ({ labels }) => !labels,
  };
  return (
    <Section title={`Wells (${wells.filter(({ id }) => !leftOut.has(id)).length} of ${wells.length})`}>
      {wells.length >= FEWEST_TO_SEARCH && (
        <TextField
          label="Find a well"
          hideLabel
          type="search"
          placeholder="Find a well"
          value={search}
          onChange={setSearch}
        />
      )}
      <div className="row small">
        {Object.entries(shortcuts).map(([label, test]) => (
          <button key={label} type="button" className="link-button" onClick={() => chooseWhere(test)}>
            {label}
          </button>
        ))}
      </div>
      {shown.map((well) => (
        <Checkbox
          key={well.id}
          label={well.name}
          checked={!leftOut.has(well.id)}
          onChange={(checked) => chooseWhere((other) => (other === well ? checked : !leftOut.has(other.id)))}
        />
      ))}
    </Section>
  );
}
