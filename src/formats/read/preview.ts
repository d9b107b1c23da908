import { linePieces } from './byte-stream.ts';
import { sampleCsv } from './csv-reader.ts';
import { splitLine } from './las-line.ts';
import { parseHeaderLine } from './las-header.ts';
import { openText } from './read-part.ts';
import type { ColumnRole, DecimalMark, Delimiter, FileReport, TableKind } from './reading.ts';
import { planTable, SAMPLE_ROWS } from './table-plan.ts';
import type { Part } from './unpack.ts';

/** The start of a file as it would be read, for the user to correct. */
export interface Preview {
  format: 'table' | 'sheet' | 'las' | 'xml';
  encoding: string;
  /** One per column. `role` is given for a table, whose columns the user may reassign. */
  columns: { name: string; unit: string; role?: ColumnRole }[];
  rows: string[][];
  /** A LAS file's curves, which may be more or fewer than its columns. */
  declaredCurves: string[];
  table?: {
    kind: TableKind;
    headerLine: number;
    decimal: DecimalMark;
    delimiter?: Delimiter;
    well: string | null;
  };
}

const SHOWN_ROWS = 8;
const SHOWN_COLUMNS = 300;

export async function previewPart(part: Part, report: FileReport): Promise<Preview> {
  if ('refusal' in part) throw part.refusal;
  if ('sheet' in part)
    return { format: 'sheet', encoding: 'utf-8', ...tablePreview(part.sheet.rows, report) };
  const { format, chunks, decoder } = await openText(part, report);
  let start: Omit<Preview, 'format' | 'encoding'> = { columns: [], rows: [], declaredCurves: [] };
  for await (const first of format === 'xml' ? [] : linePieces(chunks, report)) {
    if (format === 'las') start = lasPreview(decoder.decode(first), report);
    else {
      const { rows, delimiter } = sampleCsv(first, decoder, report.hints);
      start = tablePreview(rows, report, delimiter);
    }
    break;
  }
  return { format, encoding: decoder.encoding ?? 'utf-8', ...start };
}

function shown(rows: readonly string[][]): string[][] {
  return rows
    .filter((cells) => cells.some(Boolean))
    .slice(0, SHOWN_ROWS)
    .map((cells) => cells.slice(0, SHOWN_COLUMNS).map((cell) => cell.slice(0, 100)));
}

function tablePreview(
  rows: string[][],
  report: FileReport,
  delimiter?: Delimiter,
): Omit<Preview, 'format' | 'encoding'> {
  const { kind, roles, layout, format } = planTable(rows, report, delimiter);
  return {
    columns: layout.columns
      .slice(0, SHOWN_COLUMNS)
      .map(({ name, unit }, column) => ({ name, unit, role: roles[column] })),
    rows: shown(rows.slice(layout.firstDataRow, SAMPLE_ROWS)),
    declaredCurves: [],
    table: {
      kind,
      headerLine: layout.headerRow + 1,
      decimal: format.decimals.includes(',') ? ',' : '.',
      delimiter,
      well: layout.well,
    },
  };
}

/** Goes by the text alone, since it must show just those files that the reader refuses. */
function lasPreview(text: string, { hints }: FileReport): Omit<Preview, 'format' | 'encoding'> {
  const sections = text
    .split(/^[ \t]*~/m)
    .map((section) => section.split(/\r\n?|\n/).map((line) => line.trim()));
  const linesOf = (title: RegExp): string[] =>
    (sections.slice(1).find(([first]) => title.test(first)) ?? [])
      .slice(1, 5000)
      .filter((line) => line !== '' && !line.startsWith('#'));
  const curves = linesOf(/^(curve|c\b|log_def)/i).flatMap((line) => parseHeaderLine(line, false) ?? []);
  const lines = linesOf(/^(a|log_data)/i);
  const delimiter = /^[^,\s]*\.\d*\s*,|^[^\s]*,[^\s]*,/.test(lines[0] ?? '') ? ',' : ' ';
  const cells = lines.slice(0, 50 * SHOWN_ROWS).map((line) => splitLine(line, delimiter));
  const isWrapped = linesOf(/^v/i).some((line) => /^WRAP\s*\.\s*Y/i.test(line));
  const values = cells.flat();
  const unwrapped = Array.from({ length: SHOWN_ROWS }, (_, row) =>
    values.slice(row * curves.length, (row + 1) * curves.length),
  );
  const rows = shown(isWrapped ? unwrapped : cells);
  const width = rows[0]?.length ?? 0;
  const columns = Array.from({ length: width }, (_, column) => {
    // Where the counts differ only the index is certain.
    const name =
      hints.names?.[column] ??
      (width === curves.length || column === 0 ? (curves[column]?.mnemonic ?? '') : '');
    return { name, unit: curves.find(({ mnemonic }) => mnemonic === name)?.unit ?? '' };
  });
  return { columns, rows, declaredCurves: curves.map(({ mnemonic }) => mnemonic) };
}
