import Papa from 'papaparse';
import { ByteWriter, type Chunk, chunksToText } from './byte-writer.ts';
import { exactDecimals } from './decimals.ts';

/** Numbers, written exactly unless `decimals` rounds them. With `texts`, positions in that list. NaN is left empty. */
export interface NumberColumn {
  name: string;
  values: ArrayLike<number>;
  decimals?: number;
  texts?: readonly string[];
}

export type CsvColumn =
  | NumberColumn
  /** The same text in every row. */
  | { name: string; text: string }
  /** Any mixture, for small tables. */
  | { name: string; cells: readonly CsvCell[] };

export type CsvCell = string | number | null;

const COMMA = 44;
const NEW_LINE = 10;
const encoder = new TextEncoder();
const EMPTY = new Uint8Array(0);

/** What a spreadsheet would run as a formula. A plain signed number is harmless, and stays a number. */
const FORMULA = /^(?![+-]\d*\.?\d+$)(?:\s*[=+\-@]|[\t\r])/;

/** UTF-8 CSV, in chunks. Leave out the `header` to append another well's rows to a file. */
export function* csvChunks(columns: readonly CsvColumn[], { header = true } = {}): Generator<Chunk> {
  const out = new ByteWriter();
  if (header) out.copy(encoder.encode(`${columns.map(({ name }) => quote(name)).join(',')}\n`));
  const rows = Math.max(0, ...columns.map(rowCount));
  const writers = columns.map((column) => cellWriter(column, out));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < writers.length; column++) {
      writers[column](row);
      out.byte(column + 1 < writers.length ? COMMA : NEW_LINE);
    }
    if (out.isFull) yield out.take();
  }
  yield out.take();
}

/** A small table, given row by row, as CSV. */
export function csvText(names: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return chunksToText(
    csvChunks(names.map((name, column) => ({ name, cells: rows.map((row) => row[column]) }))),
  );
}

function rowCount(column: CsvColumn): number {
  if ('text' in column) return 0;
  return ('cells' in column ? column.cells : column.values).length;
}

/** Semicolons and tabs are quoted too, because a spreadsheet in another locale splits on them. */
function quote(text: string): string {
  return Papa.unparse([[text]], { escapeFormulae: FORMULA, quotes: /[;\t]/.test(text) });
}

function cellWriter(column: CsvColumn, out: ByteWriter): (row: number) => void {
  if ('text' in column) {
    const bytes = encoder.encode(quote(column.text));
    return () => out.copy(bytes);
  }
  if ('cells' in column) {
    return (row) => {
      const cell = column.cells[row];
      if (typeof cell === 'string') out.copy(encoder.encode(quote(cell)));
      else if (cell !== null && Number.isFinite(cell)) out.exact(cell, 0);
    };
  }
  const { values, texts, decimals } = column;
  if (texts) {
    const encoded = texts.map((text) => encoder.encode(quote(text)));
    return (row) => out.copy(values[row] >= 0 ? encoded[values[row]] : EMPTY);
  }
  if (decimals !== undefined) {
    return (row) => {
      if (Number.isFinite(values[row])) out.rounded(values[row], decimals);
    };
  }
  const places = exactDecimals(values);
  return (row) => {
    if (Number.isFinite(values[row])) out.exact(values[row], places);
  };
}
