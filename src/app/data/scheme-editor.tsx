import { sum } from 'd3';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { editClass, unitPenalty, withoutClass } from '../../wells/edit-scheme.ts';
import { type LithologyClass, PATTERNS, type Scheme } from '../../wells/scheme.ts';
import { extendScheme, MAX_CLASSES } from '../../wells/schemes.ts';
import type { PreparedField } from '../../workflows/prepare-field.ts';
import { Swatch } from '../logs/swatch.tsx';
import { updateSettings } from '../stores/project.ts';
import {
  Button,
  Checkbox,
  formatCount,
  IconButton,
  NumberField,
  Select,
  TextField,
  toast,
} from '../ui/index.ts';
import { changeUndoably, useSettings } from './data-view.ts';

const PATTERN_CHOICES = PATTERNS.map((value) => ({ value, label: value.replace('-', ' ') }));

/** The scheme with the edits that the field has not caught up with yet, so that quick edits build on each other. */
function useLatest(prepared: Scheme): Scheme {
  const { scheme } = useSettings();
  return scheme?.classes.length === prepared.classes.length ? scheme : prepared;
}

export function ClassEditor({
  field,
  scheme: prepared,
}: {
  field: PreparedField;
  scheme: Scheme;
}): ReactNode {
  const settings = useSettings();
  const scheme = useLatest(prepared);
  const { sourceLabels, reports } = field;
  const [newName, setNewName] = useState('');
  const edit = (position: number, change: Partial<LithologyClass>): void => {
    const holder = scheme.classes.find(({ code }) => code === change.code);
    if (holder) return void toast(`${holder.name} already has the code ${holder.code}.`, { tone: 'warning' });
    const edited = editClass({ scheme, sourceLabels }, settings, position, change);
    if (edited.scheme?.classes.length === scheme.classes.length) updateSettings(edited);
    else changeUndoably(`Lumped ${scheme.classes[position].name} into ${change.name}.`, edited);
  };
  return (
    <>
      <table className="table data-form" aria-label="Classes">
        <thead>
          <tr>
            <th>Name</th>
            <th>Code</th>
            <th>Colour</th>
            <th>Pattern</th>
            <th className="number">Rows</th>
          </tr>
        </thead>
        <tbody>
          {scheme.classes.map(({ code, name, colour, pattern }, position) => {
            const rows = sum(reports, ({ classRows }) => classRows[position]);
            const isUnused = rows === 0 && !sourceLabels.some((label) => label.position === position);
            return (
              <tr key={position}>
                <td>
                  <div className="row">
                    <Swatch colour={colour} pattern={pattern} />
                    <TextField
                      label={`Name of ${name}`}
                      hideLabel
                      lazy
                      value={name}
                      onChange={(text) => text.trim() && edit(position, { name: text.trim() })}
                    />
                  </div>
                </td>
                <td className="data-narrow">
                  <NumberField
                    label={`Code of ${name}`}
                    hideLabel
                    integer
                    min={-998}
                    value={code}
                    onChange={(value) => edit(position, { code: value })}
                  />
                </td>
                <td className="data-action">
                  <TextField
                    label={`Colour of ${name}`}
                    hideLabel
                    lazy
                    type="color"
                    value={colour}
                    onChange={(value) => edit(position, { colour: value })}
                  />
                </td>
                <td>
                  <Select
                    label={`Pattern of ${name}`}
                    hideLabel
                    value={pattern}
                    options={PATTERN_CHOICES}
                    onChange={(value) => edit(position, { pattern: value })}
                  />
                </td>
                <td className="number">
                  {isUnused ? (
                    <IconButton
                      icon={X}
                      label={`Remove the unused class ${name}`}
                      onClick={() =>
                        changeUndoably(`Removed ${name}.`, { scheme: withoutClass(scheme, position) })
                      }
                    />
                  ) : (
                    formatCount(rows)
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <form
        className="row data-more"
        onSubmit={(event) => {
          event.preventDefault();
          updateSettings({ scheme: extendScheme(scheme, [newName]) });
          setNewName('');
        }}
      >
        <TextField
          label="Name of a new class"
          hideLabel
          placeholder="New class"
          value={newName}
          onChange={setNewName}
        />
        <Button type="submit" icon={Plus} disabled={!newName.trim() || scheme.classes.length >= MAX_CLASSES}>
          Add
        </Button>
      </form>
    </>
  );
}

export function PenaltyEditor({ scheme: prepared }: { scheme: Scheme }): ReactNode {
  const scheme = useLatest(prepared);
  const { classes, penalty } = scheme;
  const [isSymmetric, setSymmetric] = useState(true);
  const setCost = (truth: number, call: number, cost: number): void => {
    const isChanged = (row: number, column: number): boolean =>
      (row === truth && column === call) || (isSymmetric && row === call && column === truth);
    const changed = penalty?.map((costs, row) =>
      costs.map((held, column) => (isChanged(row, column) ? cost : held)),
    );
    updateSettings({ scheme: { classes, penalty: changed ?? null } });
  };
  return (
    <>
      <div className="row">
        <Checkbox
          label="Some mistakes cost more than others"
          checked={penalty !== null}
          onChange={(isOn) =>
            isOn
              ? updateSettings({ scheme: { classes, penalty: unitPenalty(scheme) } })
              : changeUndoably('Removed the penalty matrix.', { scheme: { classes, penalty: null } })
          }
        />
        {penalty && (
          <Checkbox label="Change both directions together" checked={isSymmetric} onChange={setSymmetric} />
        )}
      </div>
      {penalty && (
        <table className="table data-penalty" aria-label="Penalty matrix">
          <thead>
            <tr>
              <th>True class, called as</th>
              {classes.map(({ code, name }) => (
                <th key={code} className="truncate" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {classes.map((truth, row) => (
              <tr key={truth.code}>
                <th scope="row" className="truncate">
                  {truth.name}
                </th>
                {classes.map((call, column) => (
                  <td key={call.code}>
                    <NumberField
                      label={`Cost of calling ${truth.name} ${call.name}`}
                      hideLabel
                      min={0}
                      step={0.25}
                      disabled={row === column}
                      value={penalty[row][column]}
                      onChange={(cost) => setCost(row, column, cost)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
