import type { ReactNode } from 'react';
import type { Notice } from '../../base/refusal.ts';
import type { Preview } from '../../formats/read/preview.ts';
import type { Delimiter, ReadHints, TableKind } from '../../formats/read/reading.ts';
import { Checkbox, type Choice, Disclosure, NumberField, Select, TextField } from '../ui/index.ts';

export interface HintProps {
  hints: ReadHints;
  onChange: (more: ReadHints) => void;
}

const choices = <Value extends string>(labels: Record<Value, string>): Choice<Value>[] =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));

const KINDS = choices<TableKind>({
  logs: 'Logs',
  tops: 'Formation tops',
  intervals: 'Core or cuttings intervals',
  survey: 'Deviation survey',
  casing: 'Casing shoes',
});
const DEPTH_UNITS = choices({ '': 'As the file says', m: 'Metres', ft: 'Feet' });
const DELIMITERS = choices<Delimiter>({
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Bar',
  ' ': 'Spaces',
});
const DECIMALS = choices({ '.': 'Point: 2.45', ',': 'Comma: 2,45' });
const OVERLAPS = choices({
  thinner: 'The thinner interval',
  earlier: 'The one earlier in the file',
  later: 'The one later in the file',
});
const ENCODINGS = choices({
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  ibm866: 'Cyrillic (DOS 866)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1256': 'Arabic (Windows-1256)',
  gb18030: 'Chinese (GB 18030)',
  shift_jis: 'Japanese (Shift JIS)',
});

export function FileOptions({ preview, hints, onChange }: HintProps & { preview: Preview }): ReactNode {
  const { table, columns } = preview;
  const hasWellColumn = columns.some(({ role }) => role === 'well');
  return (
    <div className="import-preview-options">
      {table && (
        <Select
          label="The table holds"
          value={hints.kind ?? table.kind}
          options={KINDS}
          onChange={(kind) => onChange({ kind, roles: undefined })}
        />
      )}
      <TextField
        label="Well name"
        lazy
        disabled={hasWellColumn}
        value={hasWellColumn ? '' : (hints.well ?? '')}
        placeholder={hasWellColumn ? 'From its column' : (table?.well ?? 'From the file')}
        onChange={(well) => onChange({ well: well.trim() })}
      />
      <Select
        label="Depths are in"
        value={hints.depthUnit ?? ''}
        options={DEPTH_UNITS}
        onChange={(depthUnit) => onChange({ depthUnit })}
      />
    </div>
  );
}

/** Choices that matter only to a file refused for the want of them. */
export function Remedies({ refusal, hints, onChange }: HintProps & { refusal?: Notice }): ReactNode {
  const cause = refusal?.message ?? '';
  if (hints.overlap || cause.startsWith('intervals overlap'))
    return (
      <div className="import-preview-options">
        <Select<NonNullable<ReadHints['overlap']> | null>
          label="Where intervals overlap, use"
          value={hints.overlap ?? null}
          options={OVERLAPS}
          onChange={(overlap) => onChange({ overlap: overlap ?? undefined })}
        />
      </div>
    );
  if (hints.padShortRows === undefined && !cause.startsWith('a row has only')) return null;
  return (
    <Checkbox
      label="Short rows lack their last cells"
      hint="Tick this only if no cell is missing from the middle of a row."
      checked={hints.padShortRows ?? false}
      onChange={(padShortRows) => onChange({ padShortRows })}
    />
  );
}

export function LayoutOptions({
  preview,
  hints,
  onChange,
}: HintProps & { preview: Preview | null }): ReactNode {
  const table = preview?.table;
  // These change which columns there are.
  const relayOut = (more: ReadHints): void => onChange({ ...more, roles: undefined, names: undefined });
  return (
    <Disclosure title={table ? 'Encoding, separators and heading row' : 'Encoding'}>
      <div className="import-preview-options">
        {preview?.format !== 'sheet' && (
          <Select<string>
            label="Encoding"
            value={hints.encoding ?? preview?.encoding.toLowerCase() ?? 'utf-8'}
            options={ENCODINGS}
            onChange={(encoding) => onChange({ encoding, names: undefined })}
          />
        )}
        {table?.delimiter && (
          <Select
            label="Column separator"
            value={hints.delimiter ?? table.delimiter}
            options={DELIMITERS}
            onChange={(delimiter) => relayOut({ delimiter })}
          />
        )}
        {table && (
          <>
            <Select
              label="Decimal mark"
              value={hints.decimal ?? table.decimal}
              options={DECIMALS}
              onChange={(decimal) => onChange({ decimal })}
            />
            <NumberField
              label="Row of column names"
              hint="0 for none"
              integer
              min={0}
              max={300}
              value={hints.headerLine ?? table.headerLine}
              onChange={(headerLine) => relayOut({ headerLine })}
            />
          </>
        )}
      </div>
    </Disclosure>
  );
}
