import type { ReactNode } from 'react';
import type { PreparedField } from '../../workflows/prepare-field.ts';
import { Button, Callout } from '../ui/index.ts';
import { openDataTab, setEntry, useDataTab } from './data-view.ts';

const MOST_NAMED = 5;

/** What preparation could not settle by itself. */
export function Questions({ field }: { field: PreparedField }): ReactNode {
  const tab = useDataTab();
  const [question] = field.questions;
  const withheld = [
    ...new Set(
      field.reports.flatMap(({ curves }) =>
        curves.filter((curve) => curve.withheld).map(({ mnemonic }) => mnemonic),
      ),
    ),
  ];
  return (
    <div className="data-questions">
      {question && (
        <Callout
          tone="warning"
          actions={
            <>
              <Button onClick={() => setEntry('mergeAnswers', question.id, true)}>One well</Button>
              <Button onClick={() => setEntry('mergeAnswers', question.id, false)}>Different wells</Button>
            </>
          }
        >
          {question.files.join(' and ')} both name {question.name}, but disagree on {question.logs.join(', ')}{' '}
          at the same depths.
          {field.questions.length > 1 && ` (${field.questions.length - 1} more like this.)`}
        </Callout>
      )}
      {withheld.length > 0 && tab === 'wells' && (
        <Callout tone="warning" actions={<Button onClick={() => openDataTab('curves')}>Check units</Button>}>
          {withheld.slice(0, MOST_NAMED).join(', ')}
          {withheld.length > MOST_NAMED && ' and others'}: withheld from models in some wells, where the
          values settle no unit.
        </Callout>
      )}
    </div>
  );
}
